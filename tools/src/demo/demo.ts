import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  type Condition,
  conditionOf,
  type ControlPlane,
  installOperator,
  type OperatorProcess,
  waitFor,
} from '@operators/testing';
import { WORKSPACE } from '../workspace.ts';
import type { DemoOperator } from './operators.ts';

export interface Running {
  operator: DemoOperator;
  process: OperatorProcess;
}

export interface DemoOptions {
  say: (line: string) => void;
  /** How long each operator has to become Available. Default two minutes. */
  timeoutMs?: number;
}

/** Runs the operators, applies their examples and returns when all are Available; otherwise throws the reason. */
export async function bringUp(
  plane: ControlPlane,
  operators: DemoOperator[],
  options: DemoOptions,
): Promise<Running[]> {
  for (const { prepare } of operators) await prepare?.(plane);
  // All are installed before any starts, because admission is slow to learn of owner kinds that come later.
  const installations = [];
  for (const operator of operators) installations.push({ operator, installed: await installOperator(plane, operator) });

  const running: Running[] = [];
  for (const { operator, installed } of installations) {
    const { namespace, serviceAccount } = installed;
    running.push({ operator, process: await installed.start() });
    const { title, example, accompany } = operator;
    options.say(`${title}: running as service account ${namespace}/${serviceAccount}`);
    await accompany?.(plane, installed, options.say);
    if (example === undefined) continue;
    await plane.api.apply(await readFile(resolve(WORKSPACE, example), 'utf8'), { namespace });
    options.say(`${title}: applied ${example}`);
  }
  await Promise.all(running.map((each) => untilAvailable(plane, each, options)));
  return running;
}

async function untilAvailable(plane: ControlPlane, running: Running, options: DemoOptions): Promise<void> {
  const { say, timeoutMs = 120_000 } = options;
  const { title, availableAt } = running.operator;
  let conditions: Condition[] = [];
  const isAvailable = async () => {
    if (!running.process.running) throw new Error('its operator exited');
    const object = await plane.api.get(availableAt);
    conditions = object?.status?.conditions ?? [];
    return conditionOf(object, 'Available')?.status === 'True';
  };
  try {
    await waitFor('its Available condition', isAvailable, { timeoutMs, intervalMs: 100 });
  } catch (cause) {
    const headline = `${title} did not become Available: ${(cause as Error).message}`;
    throw new Error([headline, ...conditions.map(describe), logTail(running)].join('\n'), { cause });
  }
  say(`${title}: Available`);
}

function describe({ type, status, reason, message }: Condition): string {
  return [`  ${type}=${status}`, reason, message].filter(Boolean).join(': ');
}

export function logTail({ process }: Running): string {
  const lines = process.logs().split('\n').filter(Boolean).slice(-15);
  return lines.length === 0 ? 'Its log is empty.' : ['Its log ends:', ...lines].join('\n  ');
}

export function invitation(plane: ControlPlane, running: Running[]): string {
  const things = running.flatMap(({ operator }) => operator.thingsToTry);
  return [
    '\nIn another terminal, in this folder:\n',
    `  export KUBECONFIG=${plane.kubeconfig}`,
    `  export PATH="${join(WORKSPACE, '.tools/bin')}:$PATH"`,
    ...things.map(({ what, commands }) => [`\n${what}:\n`, ...commands].join('\n  ')),
    '',
    ...running.map(({ operator, process }) => `${operator.title} logs to ${process.logFile}`),
    'Ctrl-C stops everything and removes the cluster.',
  ].join('\n');
}
