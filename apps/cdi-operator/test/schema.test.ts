/** One value that Go cannot decode keeps CDI's controller from listing the whole kind. */
import { expect, test } from 'vitest';
import { CDI, CDIS, CRDS, EXAMPLE, useCluster } from './cluster.ts';

const cluster = useCluster();
const CRD = `${CRDS}/cdis.cdi.kubevirt.io`;
const lifetime = (duration) => ({ spec: { certConfig: { ca: { duration } } } });
const memory = (memory) => ({ spec: { config: { podResourceRequirements: { limits: { memory } } } } });
const heartbeat = (lastHeartbeatTime) => ({
  status: { conditions: [{ type: 'A', status: 'True', lastHeartbeatTime }] },
});

/** What the API server says to a resource with these fields. */
const verdict = (fields) =>
  cluster.api.create(`${CDIS}?dryRun=All`, { ...EXAMPLE, metadata: { name: 'trial' }, ...fields }).then(
    () => 'accepted',
    (error) => error.message,
  );

test.each([
  ['spec.certConfig.ca.duration', lifetime('30d')],
  ['spec.certConfig.ca.duration', lifetime('')],
  ['spec.certConfig.ca.duration', lifetime('2562047h48m')],
  ['spec.certConfig.client.renewBefore', { spec: { certConfig: { client: { renewBefore: '12' } } } }],
  ['spec.infra.apiServerReplicas', { spec: { infra: { apiServerReplicas: 2 ** 31 } } }],
  ['spec.config.logVerbosity', { spec: { config: { logVerbosity: -(2 ** 31) - 1 } } }],
  ['limits.memory', memory('1e1.5')],
  ['limits.memory', memory('1e99999999999999999999')],
  ['lastHeartbeatTime', heartbeat('2026-01-02t03:04:05z')],
  ['lastHeartbeatTime', heartbeat('2026-01-02T03:04:05+99:00')],
])('the CRD refuses %s in %j', async (field, fields) => {
  expect(await verdict(fields)).toContain(field);
});

test.each([
  ...['0', '1.5h', '30m1h', '+.5µs', '2562047h'].map(lifetime),
  ...['1e3', '1.5Gi', 2 ** 40].map(memory),
  { spec: { infra: { apiServerReplicas: 2 ** 31 - 1 } } },
  heartbeat('2026-01-02T03:04:05.5-07:00'),
])('the CRD accepts %j', async (fields) => {
  expect(await verdict(fields)).toBe('accepted');
});

test('what a laxer CRD has stored is reported with its effect on the operands, and can be edited and deleted', async () => {
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const { versions } = (await cluster.api.get(CRD)).spec;
  const stored = versions.filter(({ storage }) => storage);
  await cluster.api.patch(CRD, { spec: { versions: stored.map((version) => ({ ...version, schema })) } });
  await expect.poll(() => verdict(lifetime('30d'))).toBe('accepted');
  await cluster.run();
  await cluster.install();
  const certConfig = { ca: { duration: '30d' }, server: { duration: '9999999h' } };
  await cluster.api.patch(CDI, { spec: { certConfig, config: { dataVolumeTTLSeconds: 2 ** 31 } } });
  const degraded = async () => (await cluster.status()).Degraded;
  await expect
    .poll(degraded)
    .toMatch(/^True InvalidConfiguration: spec.certConfig.ca.duration: "30d".*controller and API server cannot read/);
  expect(await degraded()).toMatch(/spec.certConfig.server.duration.*spec.config.dataVolumeTTLSeconds/);

  await cluster.api.patch(CRD, { spec: { versions: stored } });
  await expect.poll(() => verdict(lifetime('30d'))).toContain('must be a duration');
  await cluster.api.patch(CDI, { spec: { certConfig: { ca: { duration: '720h' } } } });
  await expect.poll(degraded).toMatch(/^True InvalidConfiguration: spec.certConfig.server.duration/);
  await cluster.uninstall();
});
