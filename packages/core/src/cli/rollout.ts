/** The commands that show and steer guarded rollouts. A request is an annotation, which the operator acts on. */
import type { NodeProgress, RolloutProgress, RolloutRequest } from '../apply/progress.ts';
import { UsageError } from '../errors.ts';
import { describe, refOf } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import type { Operator } from '../runtime/operator.ts';
import { dryRun } from './dry-run/dry-run.ts';
import { Overlay } from './dry-run/overlay.ts';
import { isForUsers } from './resources.ts';
import { type ClusterFlags, type ClusterSession, withSession } from './session.ts';
import type { Terminal } from './terminal.ts';
import { plural } from '../object/words.ts';
import { asLines, type Paint, painter, printable } from './text.ts';

export interface RolloutFlags extends ClusterFlags {
  output?: 'text' | 'json';
  all?: boolean;
}

interface Found {
  type: ResourceType;
  resource: KubeObject;
  progress: RolloutProgress;
}

const DONE = { approve: 'Approved', retry: 'Retrying', abort: 'Aborting' } as const;
const COLOURS = { ready: 'green', soaking: 'yellow', unready: 'yellow', failed: 'red', skipped: 'dim' } as const;
/** Past this many nodes, those with nothing to tell are counted and not listed. */
const MOST_LISTED = 20;

async function rolloutsIn(
  session: ClusterSession,
  terminal: Terminal,
): Promise<{ found: Found[]; isBlocked: boolean }> {
  const reconcilers = session.reconcilers.filter((reconciler) => isForUsers(session.operator, reconciler));
  const passes = await dryRun({ ...session, reconcilers }, new Overlay(session.view()))();
  const found = passes.flatMap(({ reconciler, resource, components }) =>
    components.flatMap(({ rollout }) =>
      resource && rollout ? { type: reconciler.for.type, resource, progress: rollout } : [],
    ),
  );
  // The first resource is the one that the others build on.
  const [fault] = passes[0]?.errors ?? [];
  if (fault && passes[0]?.resource)
    terminal.err(`warning: ${describe(refOf(passes[0].resource))}: ${printable(fault.message)}\n`);
  return { found, isBlocked: fault !== undefined };
}

function nodeLines(nodes: readonly NodeProgress[], all: boolean, paint: Paint): string[] {
  const isPlain = ({ state, note }: NodeProgress): boolean => state === 'ready' && note === undefined;
  const listsAll = all || nodes.length <= MOST_LISTED;
  const counted = Map.groupBy(listsAll ? [] : nodes.filter(isPlain), ({ revision }) => revision);
  const rows = [
    ...nodes.filter((node) => listsAll || !isPlain(node)),
    ...[...counted].map(([revision, { length }]): NodeProgress => ({
      name: `(${plural(length, 'node')})`,
      revision,
      state: 'ready',
    })),
  ];
  if (rows.length === 0) return [];
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), 'NODE'.length);
  const line = (name: string, revision: string, state: string): string =>
    `${name.padEnd(width)}  ${revision.padEnd(8)}  ${state}`;
  return [
    '',
    paint('bold', line('NODE', 'REVISION', 'STATE')),
    ...rows.map(({ name, revision = '-', state, note }) =>
      line(printable(name), revision, paint(COLOURS[state], note ? `${state}: ${note}` : state)),
    ),
  ];
}

function print({ daemonSet, phase, message, nodes }: RolloutProgress, all: boolean, paint: Paint): string[] {
  return [paint('bold', `${describe(daemonSet)}: ${phase}`), printable(message), ...nodeLines(nodes(), all, paint)];
}

/** Returns 1 if a rollout has stopped, or cannot begin. */
export function rolloutStatus(operator: Operator, flags: RolloutFlags, terminal: Terminal): Promise<number> {
  return withSession(operator, flags, terminal, async (session) => {
    const { found, isBlocked } = await rolloutsIn(session, terminal);
    const all = found.map(({ progress }) => progress);
    const reports = all.map(({ daemonSet, phase, revision, message, counts, requests, nodes }) => {
      return { daemonSet, phase, revision, message, counts, requests, nodes: nodes() };
    });
    const lines = all.flatMap((progress) => print(progress, flags.all ?? false, painter(terminal)));
    const text = asLines(all.length > 0 ? lines : ['No guarded rollout is under way.']);
    terminal.out(flags.output === 'json' ? `${JSON.stringify(reports, null, 2)}\n` : text);
    return Number(isBlocked || all.some(({ failure, refusal }) => failure ?? refusal));
  });
}

export function requestOfRollout(
  operator: Operator,
  request: RolloutRequest,
  flags: RolloutFlags,
  terminal: Terminal,
): Promise<void> {
  return withSession(operator, flags, terminal, async (session) => {
    const { found } = await rolloutsIn(session, terminal);
    const open = found.filter(({ progress }) => progress.requests[request]);
    if (open.length === 0) {
      const states = found.map(
        ({ progress: { daemonSet, phase, message } }) => `${describe(daemonSet)} is at ${phase}: ${message}`,
      );
      throw new UsageError(
        `there is nothing to ${request}; ${printable(states.join('; ') || 'no guarded rollout is under way')}`,
      );
    }
    for (const { type, resource, progress } of open) {
      const annotations = { [progress.requests[request] ?? '']: new Date().toISOString() };
      await session.client.patch(type, resource.metadata, { metadata: { annotations } });
      terminal.out(`${DONE[request]} the rollout of ${describe(progress.daemonSet)}.\n`);
    }
  });
}
