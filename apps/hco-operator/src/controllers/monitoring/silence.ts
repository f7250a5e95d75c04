/** A migratable VM's disruption budget is always at its limit, by design, so OpenShift's alert about that is noise. */
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { field, isList, messageOf, parseJson, type ReadTools, timestamp, valueAt } from '@operators/core';
import { OPERATOR } from '../../names.ts';

const ALERTMANAGER = 'https://alertmanager-main.openshift-monitoring.svc.cluster.local:9094';
const EVERY_MS = 3_600_000;
const TIMEOUT_MS = 10_000;

const MATCHERS = [
  { name: 'alertname', value: 'PodDisruptionBudgetAtLimit', isEqual: true, isRegex: false },
  { name: 'poddisruptionbudget', value: 'kubevirt-disruption-budget-.*', isEqual: true, isRegex: true },
];

export interface Alertmanager {
  url: string;
  ca: string;
  token: string;
}

async function call({ url, ca, token }: Alertmanager, body?: object): Promise<unknown> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const sent = request(`${url}/api/v2/silences`, {
    method: body ? 'POST' : 'GET',
    ca,
    headers,
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const [response] = (await once(sent.end(body && JSON.stringify(body)), 'response')) as [IncomingMessage];
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(`Alertmanager answered ${response.statusCode ?? 0}`);
  return parseJson(answer);
}

function isOurSilence(silence: unknown): boolean {
  const matchers = field(silence, 'matchers');
  const has = ({ name, value }: (typeof MATCHERS)[number]): boolean =>
    isList(matchers) && matchers.some((one) => field(one, 'name') === name && field(one, 'value') === value);
  return valueAt(silence, ['status', 'state']) === 'active' && MATCHERS.every(has);
}

export async function ensureSilence(alertmanager: Alertmanager, now: number): Promise<void> {
  const silences = await call(alertmanager);
  if (isList(silences) && silences.some(isOurSilence)) return;
  await call(alertmanager, {
    matchers: MATCHERS,
    createdBy: OPERATOR,
    comment: "A migratable VM's disruption budget is meant to be at its limit",
    startsAt: timestamp(now),
    endsAt: '3000-01-01T00:00:00Z',
  });
}

/** The pass does not wait for it. It does nothing outside a pod, where OpenShift's service CA is not mounted. */
export function hourlySilenceCheck(tokenFile: string): (tools: ReadTools) => void {
  let due = 0;
  return (tools) => {
    const { host, clock, log } = tools;
    const ca = host?.readFile(join(dirname(tokenFile), 'service-ca.crt'));
    if (ca === undefined) return;
    if (clock.now() >= due) {
      due = clock.now() + EVERY_MS;
      const token = host?.readFile(tokenFile)?.trim() ?? '';
      ensureSilence({ url: ALERTMANAGER, ca, token }, clock.now()).catch((error: unknown) =>
        log.warn({ error: messageOf(error) }, 'could not silence PodDisruptionBudgetAtLimit'),
      );
    }
    tools.wakeAt(due);
  };
}
