/** A new cluster gets v3.33 in v3 CRD mode. Each test begins where the one before ended. */
import { directView, misfitsUnder } from '@operators/core';
import { MUTATING_POLICY_FLAGS, parseObjects } from '@operators/testing';
import { expect, test } from 'vitest';
import { calicoCrds } from '../src/api/calico-crds/index.ts';
import { IPPool, V3 } from '../src/api/calico.ts';
import { removeUnusedCrd } from '../src/controllers/crds/unused.ts';
import { API, EXAMPLE, NODE, POOLS, RBAC, useCluster } from './cluster.ts';
import { CASES } from './crd-cases.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const MUTATING = '/apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolic';
const ROLE = `${RBAC}/clusterroles/tigera-operator`;
const V3_CRDS = await calicoCrds('v3.33', V3);

const cluster = useCluster({ plane: { apiServerFlags: MUTATING_POLICY_FLAGS } });
const crdOf = (kind: string) => V3_CRDS.find(({ spec }) => spec.names.kind === kind);
const countIn = async (group: string) =>
  (await cluster.api.list(CRDS)).filter(({ spec }) => spec.group === group).length;

function create(kind: string, spec: object, metadata: object = {}, query = '?dryRun=All') {
  const { scope, names } = crdOf(kind).spec;
  const path = `/apis/${V3}/${scope === 'Namespaced' ? 'namespaces/default/' : ''}${names.plural}${query}`;
  return cluster.api.create(path, { apiVersion: V3, kind, metadata: { name: 'trial', ...metadata }, spec });
}

/** Takes one verb on one resource from the operator, and gives what grants it again. */
async function revoke(verb: string, resource: string) {
  const { rules } = await cluster.api.get(ROLE);
  const grants = ({ verbs, resources }) => verbs.includes(verb) && resources.includes(resource);
  await cluster.api.patch(ROLE, { rules: rules.filter((rule) => !grants(rule)) });
  return async () => {
    await cluster.api.patch(ROLE, { rules });
    cluster.shared.excuseForbidden();
  };
}

test("before there is an Installation, the CRDs stay the default release's", async () => {
  await cluster.settle();
  const { metadata } = await cluster.api.get(`${CRDS}/tiers.crd.projectcalico.org`);
  expect(metadata.annotations['operator.tigera.io/calico-schema']).toMatch(/^v3\.32\//);
});

test('a CRD that was found unused stays if it has since got an object, or another writer', async () => {
  const { cache, client, log } = cluster.operator.runtime;
  const remove = () => removeUnusedCrd({ view: directView(cache), writer: client, log }, IPPool, 'v3.33');
  const path = `${CRDS}/ippools.crd.projectcalico.org`;
  const { metadata } = await cluster.api.get(path);

  const pool = { apiVersion: IPPool.apiVersion, kind: 'IPPool', metadata: { name: 'a' }, spec: { cidr: '10.0.0.0/8' } };
  await cluster.api.create(POOLS, pool);
  expect((await remove()).hold.why).toBe('it has objects now');
  await cluster.api.delete(`${POOLS}/a`);
  await cluster.api.patch(path, { spec: { names: { shortNames: ['pool'] } } });
  expect((await remove()).hold.why).toMatch(/^someone else has written it/);
  expect(await cluster.uid(path)).toBe(metadata.uid);

  await cluster.api.delete(path);
  await expect.poll(async () => (await cluster.uid(path)) ?? metadata.uid).not.toBe(metadata.uid);
});

test('the CRDs made before the mode was known are deleted first, or status says why not', async () => {
  const grant = await revoke('delete', 'customresourcedefinitions');
  await cluster.apply({ ...EXAMPLE.spec, version: 'v3.33.0' });
  await cluster.says('Degraded', /unused CRDs of crd.projectcalico.org .*may not delete CRDs of that name; apply/);
  expect([await countIn('crd.projectcalico.org'), await countIn('projectcalico.org')]).toEqual([22, 0]);
  expect(await cluster.uid(NODE)).toBeUndefined();

  const mark = cluster.plane.audit.mark();
  await grant();
  await cluster.available();
  expect([await countIn('crd.projectcalico.org'), await countIn('projectcalico.org')]).toEqual([0, 22]);
  const writes = cluster.writesSince(mark).filter((write) => /definitions \S+org$|daemonsets/.test(write));
  const steps = writes.map((write) => write.split(' ', 2).join(' ')).filter((step, at, all) => step !== all[at - 1]);
  expect(steps.slice(0, 3)).toEqual([
    'delete customresourcedefinitions',
    'create customresourcedefinitions',
    'create daemonsets',
  ]);
});

test('a restart and -bootstrap-crds write nothing', async () => {
  expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
  expect(await cluster.installed.cli(['-bootstrap-crds'])).toMatchObject({ code: 0, stdout: '' });
  expect(await countIn('crd.projectcalico.org')).toBe(0);
});

test('the API server and the check of stored objects refuse the same, and accept it once mended', async () => {
  for (const [kind, refusal, spec, mend, name = 'trial'] of CASES) {
    const judge = await misfitsUnder(crdOf(kind));
    const misfits = (fields: object) =>
      judge({ apiVersion: V3, kind, metadata: { name }, spec: fields }).map((one) => `${one.field} ${one.message}`);
    await expect(create(kind, spec, { name })).rejects.toThrow(refusal);
    expect(misfits(spec).join()).toMatch(refusal);
    await create(kind, { ...spec, ...mend }, { name });
    expect(misfits({ ...spec, ...mend })).toEqual([]);
  }
});

test('a policy gets its types from its rules, and its tier as a label', async () => {
  const [ingress, egress] = [[{ action: 'Allow' }], [{ action: 'Allow' }]];
  await expect
    .poll(async () => (await create('NetworkPolicy', {})).spec)
    .toEqual({ tier: 'default', types: ['Ingress'] });
  for (const kind of ['NetworkPolicy', 'GlobalNetworkPolicy', 'StagedNetworkPolicy', 'StagedGlobalNetworkPolicy']) {
    const specs = [{ ingress }, { egress }, { ingress, egress }, { ingress, types: ['Egress'] }];
    const made = await Promise.all(specs.map((spec) => create(kind, spec)));
    expect(made.map(({ spec }) => spec.types.join())).toEqual(['Ingress', 'Egress', 'Ingress,Egress', 'Egress']);
    expect(await create(kind, { tier: '' })).toMatchObject({
      metadata: { labels: { 'projectcalico.org/tier': 'default' } },
      spec: { tier: 'default' },
    });
    const labelled = await create(kind, { tier: 'edge' }, { labels: { team: 'net', 'projectcalico.org/tier': 'old' } });
    expect(labelled.metadata.labels).toEqual({ team: 'net', 'projectcalico.org/tier': 'edge' });
  }
  const staged = await Promise.all([{}, { egress: [{}] }].map((spec) => create('StagedKubernetesNetworkPolicy', spec)));
  expect(staged.map(({ spec }) => spec.policyTypes.join())).toEqual(['Ingress', 'Ingress,Egress']);

  await create('GlobalNetworkPolicy', { tier: 'edge' }, {}, '');
  const inTier = (tier: string) =>
    cluster.api.list(`/apis/${V3}/globalnetworkpolicies?fieldSelector=spec.tier=${tier}`);
  expect([(await inTier('edge')).length, (await inTier('other')).length]).toEqual([1, 0]);
});

test("a built-in tier cannot be deleted, and a user's can", async () => {
  await create('Tier', { order: 1_000_000 }, { name: 'default' }, '');
  await create('Tier', { order: 5 }, { name: 'edge' }, '');
  await expect(cluster.api.delete(`/apis/${V3}/tiers/default`)).rejects.toThrow(/Calico needs the tier default/);
  await cluster.api.delete(`/apis/${V3}/tiers/edge`);
});

test('an admission policy that is turned off or deleted is restored, or status says why not', async () => {
  const [policy, binding] = [
    `${MUTATING}ies/tierlabel.policy.projectcalico.org`,
    `${MUTATING}ybindings/set-tier-label-binding`,
  ];
  const [{ spec: printed }] = parseObjects(
    (await cluster.installed.cli(['-print-admission-policies', 'v1beta1'])).stdout,
  ).slice(2);
  await cluster.api.patch(policy, { spec: { matchConditions: [{ name: 'off', expression: 'false' }] } });
  await expect.poll(async () => (await cluster.api.get(policy)).spec).toEqual(printed);

  const grant = await revoke('create', 'mutatingadmissionpolicybindings');
  await cluster.api.delete(binding);
  await cluster.says('Degraded', /set-tier-label-binding.*forbidden/, 'admission-policies');
  await grant();
  await cluster.settle();
  await expect.poll(() => cluster.uid(`${API}/tigerastatuses/admission-policies`)).toBeUndefined();

  await cluster.stop();
  await cluster.api.delete(binding);
  const { stdout } = await cluster.installed.cli(['-bootstrap-crds']);
  expect(stdout).toBe('MutatingAdmissionPolicyBinding set-tier-label-binding was created\n');
});
