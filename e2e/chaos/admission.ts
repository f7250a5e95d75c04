/** A third party's webhook is broken, and no two of its failures read alike. */
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ControlPlane, waitFor } from '@operators/testing';
import { settledInstall } from './installed.ts';
import { assertRecovers, listRequests } from './recovery.ts';
import type { Rig } from './rig.ts';
import type { Run } from './scenario.ts';
import { objectOf, readinessOf } from './state.ts';

const WINDOW_MS = 15_000;
const MOST_WRITES = 20;
const CONFIGURATIONS = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations';
const NAME = 'broken.example.test';

/** Has every new Service judged by a server that resets the connection. Returns the way to remove it. */
async function breakAdmission({ api, signal }: ControlPlane): Promise<() => Promise<void>> {
  const server = createServer((socket) =>
    socket.on('error', () => undefined).once('data', () => socket.resetAndDestroy()),
  );
  await once(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening');
  const webhook = {
    name: NAME,
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}` },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['services'] }],
  };
  await api.create(CONFIGURATIONS, { metadata: { name: NAME }, webhooks: [webhook] });

  // Each refusal names the API server's end of the connection, whose port is always new.
  const refusals = new Set<string>();
  await waitFor('two refusals that differ', async () => {
    const service = { metadata: { name: 'probe' }, spec: { ports: [{ port: 80 }] } };
    const { status, body } = await api.request('POST', '/api/v1/namespaces/default/services?dryRun=All', service);
    if (status === 500) refusals.add(JSON.stringify(body));
    return refusals.size > 1;
  });
  return async () => {
    await api.delete(`${CONFIGURATIONS}/${NAME}`);
    server.close();
  };
}

/** Until the time `end`, the resource must stop saying that it is ready, and not say so again. */
async function assertUnready(rig: Rig, end: number): Promise<void> {
  const isReady = async (): Promise<boolean> =>
    readinessOf(await rig.plane.api.get(rig.primary.path))?.status === 'True';
  await waitFor('the resource to stop being ready', async () => !(await isReady()), {
    timeoutMs: end - Date.now(),
    intervalMs: 250,
  });
  while (Date.now() < end) {
    if (await isReady()) throw new Error('The resource is ready again, and its Service is still missing');
    await sleep(250);
  }
}

export async function brokenAdmission(run: Run): Promise<void> {
  const { rig, report } = run;
  const { plane, subject } = rig;
  const before = await settledInstall(rig);
  const mend = await breakAdmission(plane);
  const [mark, end] = [plane.audit.mark(), Date.now() + WINDOW_MS];
  await plane.api.delete(objectOf(before.objects, subject.service.id).path);
  if (subject.service.essential) await assertUnready(rig, end);
  await sleep(Math.max(0, end - Date.now()));

  const writes = plane.audit.writes(mark).filter(({ time }) => time <= end);
  if (!writes.some(({ resource, code }) => resource === 'services' && code === 500))
    throw new Error('The webhook refused nothing');
  if (writes.length > MOST_WRITES)
    throw new Error(`${writes.length} writes in ${WINDOW_MS / 1000} s. The last:${listRequests(writes)}`);
  await mend();
  const took = await assertRecovers(run, before, { deleted: [subject.service.id] });
  report(`${writes.length} writes in ${WINDOW_MS / 1000} s; repaired ${took} after the webhook went`);
}
