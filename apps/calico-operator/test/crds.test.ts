/** One cluster goes from schemaless CRDs to v3.31's, and on to v3 mode. Each test begins where the one before ended. */
import { isDeepStrictEqual } from 'node:util';
import { anyObject, crdName, customType, generateCrd } from '@operators/core';
import { parseObjects } from '@operators/testing';
import { expect, test } from 'vitest';
import { calicoCrds, calicoCrdTypes } from '../src/api/calico-crds/index.ts';
import { V3 } from '../src/api/calico.ts';
import { OWN_KINDS, ownCrd } from '../src/api/crds.ts';
import { CALICO, Cluster, EXAMPLE, FELIX, NODE, POOLS, RBAC } from './cluster.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const crd = (plural: string) => `${CRDS}/${plural}.crd.projectcalico.org`;
const [OLD, NEW, NEWEST] = ['v3.31.7', 'v3.32.1', 'v3.33.0'];
const [OLD_CRDS, NEW_CRDS] = await Promise.all(['v3.31', 'v3.32'].map((line) => calicoCrds(line)));
const PEER = `${CALICO}/bgppeers/rack`;

const cluster = new Cluster();
const choose = (version: string, rest = {}) => cluster.apply({ ...EXAMPLE.spec, version, ...rest });
const store = (kind: string, name: string, spec: object) =>
  cluster.api.apply({ apiVersion: 'crd.projectcalico.org/v1', kind, metadata: { name }, spec });
const versionsOf = async (path: string) => (await cluster.api.get(path))?.spec.versions;
const named = (crds, plural: string) => crds.find(({ spec }) => spec.names.plural === plural);
const crdWrites = (writes: string[]) => writes.filter((write) => /definitions \S+(org|k8s\.io)$/.test(write));

/** The kinds whose CRD in the cluster is not this one. */
async function differing(crds): Promise<string[]> {
  const live = new Map((await cluster.api.list(CRDS)).map(({ metadata, spec }) => [metadata.name, spec.versions]));
  const isSame = ({ metadata, spec }) =>
    isDeepStrictEqual(live.get(metadata.name), JSON.parse(JSON.stringify(spec.versions)));
  return crds.filter((one) => !isSame(one)).map(({ spec }) => spec.names.kind);
}

cluster.share(
  { bundle: 'apps/calico-operator/dist/main.js', deployment: 'tigera-operator' },
  {
    async setUp() {
      const schemaless = calicoCrdTypes('v3.31').map((type) => ({
        ...generateCrd({ type, versions: [{ schema: anyObject, statusSubresource: /^Kube|Admin/.test(type.kind) }] }),
        metadata: OLD_CRDS.find(({ metadata }) => metadata.name === crdName(type)).metadata,
      }));
      await Promise.all(schemaless.map((one) => cluster.api.create(CRDS, one)));
      await choose(OLD);
      await cluster.run({ manageCrds: false });
      await cluster.available();
    },
  },
);

test('without the right to update CRDs, it says so and goes on looking after Calico', async () => {
  const path = `${RBAC}/clusterroles/tigera-operator`;
  const { rules } = await cluster.api.get(path);
  const narrow = rules.map((rule) => ({
    ...rule,
    resourceNames: rule.resourceNames?.filter((name) => name !== 'tiers.crd.projectcalico.org'),
  }));
  await cluster.api.patch(path, { rules: narrow });
  await store('BGPPeer', 'rack', { peerIP: '10.0.0.1', asNumber: 'many', asNumbr: 64512 });
  await store('GlobalNetworkSet', 'office', { nets: ['10.1.0.0/16'] });
  const generations = await cluster.generations();

  await cluster.run();
  await cluster.says(
    'Available',
    /CRD tiers.crd.projectcalico.org is not up to date, because the operator may not update/,
  );
  await cluster.api.delete(`${RBAC}/clusterroles/calico-node`);
  await expect.poll(() => cluster.uid(`${RBAC}/clusterroles/calico-node`)).toBeDefined();

  await cluster.api.patch(path, { rules });
  await expect.poll(() => differing(OLD_CRDS)).toEqual(['BGPPeer']);
  expect(await cluster.generations()).toEqual(generations);
  cluster.shared.excuseForbidden();
});

test('an object that the schema would prune or refuse is named, and holds its CRD until it is mended', async () => {
  await cluster.says(
    'Available',
    /BGPPeer rack \(spec.asNumbr would be pruned; spec.asNumber would be refused: must be an/,
  );
  expect((await cluster.api.get(PEER)).spec.asNumbr).toBe(64512);

  await cluster.api.patch(PEER, { spec: { asNumber: 64512, asNumbr: null } });
  await cluster.says('Available', /All objects available$/);
  expect(await differing(OLD_CRDS)).toEqual([]);
  expect((await cluster.api.get(PEER)).spec).toEqual({ peerIP: '10.0.0.1', asNumber: 64512 });
  expect((await cluster.api.get(`${CALICO}/globalnetworksets/office`)).spec).toEqual({ nets: ['10.1.0.0/16'] });
});

test("someone else's adequate or newer CRD is left, a broken or missing one is restored, and a restart reads none", async () => {
  const theirs = structuredClone(named(OLD_CRDS, 'tiers').spec.versions);
  theirs[0].schema.openAPIV3Schema.description = 'From a chart.';
  const newer = named(NEW_CRDS, 'bgpfilters').spec.versions;
  const bare = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }];
  const own = `${CRDS}/imagesets.operator.tigera.io`;
  const ownVersions = await versionsOf(own);
  const writes = await cluster.writesDuring(async () => {
    await cluster.api.patch(crd('tiers'), { spec: { versions: theirs } });
    await cluster.api.patch(crd('bgpfilters'), { spec: { versions: newer } });
    for (const path of [crd('hostendpoints'), own]) await cluster.api.patch(path, { spec: { versions: bare } });
    await cluster.api.delete(crd('ipreservations'));
    await expect.poll(() => versionsOf(own)).toEqual(ownVersions);
    await expect
      .poll(() => cluster.writesSince(0))
      .toContain('create customresourcedefinitions ipreservations.crd.projectcalico.org');
    await expect.poll(() => differing(OLD_CRDS)).toEqual(['BGPFilter', 'Tier']);
  });
  expect(crdWrites(writes).filter((write) => /tiers|bgpfilters/.test(write))).toEqual([]);

  const mark = cluster.plane.audit.mark();
  expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
  const reads = cluster.plane.audit.requests(mark).filter(({ resource }) => resource === 'customresourcedefinitions');
  expect(reads.filter(({ name }) => name)).toEqual([]);
});

test('a CRD that someone applies is left while it serves, and status says what it lacks', async () => {
  const path = `${CRDS}/installations.operator.tigera.io`;
  const ours = ownCrd(OWN_KINDS[0]);
  const edited = (crd, edit) => {
    const copy = structuredClone(crd);
    edit(copy.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties, copy.spec.versions[0]);
    return copy;
  };
  const theirs = edited(ours, (fields) => delete fields.rollout);
  const peers = edited(named(OLD_CRDS, 'bgppeers'), (fields) => delete fields.sourceAddress);
  const writes = await cluster.writesDuring(async () => {
    await cluster.api.apply(theirs);
    await cluster.api.apply(peers, { manager: 'flux', force: true });
    await cluster.says('Available', /CRD installations\S+, which test applies, lacks spec.rollout; to use those/);
    await cluster.says('Available', /CRD bgppeers\S+ is not up to date, because flux applies an older schema/);
  });
  expect(writes.filter((write) => /definitions (installations|bgppeers)/.test(write))).toEqual([]);
  const { stdout } = await cluster.installed.cli(['status']);
  expect(stdout.match(/Note: +CRD installations\S+, which test applies, lacks spec.rollout;/g)).toHaveLength(1);

  // Whoever applies the pools' CRD will apply one that the operator has had to make, too.
  await cluster.api.apply(
    edited(named(OLD_CRDS, 'ippools'), (fields) => (fields.cidr.description = 'Theirs.')),
    { force: true },
  );
  const made = await cluster.writesDuring(async () => {
    const { metadata } = await cluster.api.get(crd('ipreservations'));
    await cluster.api.delete(crd('ipreservations'));
    await expect.poll(async () => (await cluster.uid(crd('ipreservations'))) ?? metadata.uid).not.toBe(metadata.uid);
  });
  expect(made).toContain('update customresourcedefinitions ipreservations.crd.projectcalico.org');
  await cluster.api.apply(
    edited(named(OLD_CRDS, 'ipreservations'), (fields) => (fields.reservedCIDRs.description = 'Theirs.')),
  );

  // One that leaves no room for a status is put right, and the next apply still meets no conflict.
  await cluster.api.apply(edited(ours, (_, version) => delete version.subresources));
  const owners = async () => (await cluster.api.get(path)).metadata.managedFields.map((one) => one.fieldsV1['f:spec']);
  await expect.poll(async () => (await versionsOf(path))[0].subresources).toEqual({ status: {} });
  await expect.poll(async () => (await owners()).filter((fields) => fields?.['f:versions'])).toEqual([]);

  // A later release's stays, whoever wrote it.
  const later = edited(ours, (fields) => (fields.later = { type: 'string' }));
  const afterLater = await cluster.writesDuring(() =>
    cluster.api.patch(path, { spec: { versions: later.spec.versions } }),
  );
  expect(afterLater.filter((write) => write.includes('definitions installations'))).toEqual([]);

  await cluster.api.apply(ours, { force: true });
  for (const plural of ['bgppeers', 'ippools', 'ipreservations'])
    await cluster.api.patch(crd(plural), { spec: { versions: named(OLD_CRDS, plural).spec.versions } });
  await cluster.says('Available', /All objects available$/);
});

test('a refused upgrade moves no CRD', async () => {
  const changes = await cluster.changesDuring(async () => {
    await choose(NEW, { calicoNetwork: { ipPools: [{ cidr: 'nonsense' }] } });
    await cluster.says('Degraded', /nonsense/);
  });
  expect(changes).toEqual([]);
  await choose(OLD);
});

test('without -manage-crds, old CRDs hold an upgrade and are named, by diff too', async () => {
  await cluster.run({ manageCrds: false });
  const words =
    /clusternetworkpolicies\S+ is missing.*kubecontrollersconfigurations\S+ \(lacks the status subresource.*too old; run calico-operator -bootstrap-crds for Calico v3.32/;
  const deployment = `/apis/apps/v1/namespaces/${cluster.installed.namespace}/deployments/tigera-operator`;
  const containers = [{ ...(await cluster.template(deployment)).spec.containers[0], args: [] }];
  await cluster.api.patch(deployment, { spec: { template: { spec: { containers } } } });
  const input = JSON.stringify({ ...EXAMPLE, spec: { ...EXAMPLE.spec, version: NEW } });
  const { stdout } = await cluster.installed.cli(['diff', '-f', '-'], { input });
  expect(stdout).toMatch(words);
  expect(stdout).not.toMatch(/update DaemonSet/);

  await cluster.api.patch(FELIX, { spec: { iptablesLockTimeout: '5s', bpfRedirectToPeer: 'L2Only' } });
  await store('IPPool', 'early', { cidr: '10.9.0.0/16', 'nat-outgoing': true });
  const changes = await cluster.changesDuring(async () => {
    await choose(NEW);
    await cluster.says('Progressing', words);
  });
  expect(changes).toEqual([]);
});

test('fields that v3.32 drops hold the upgrade, and workloads move only after the last CRD', async () => {
  const generations = await cluster.generations();
  await store('FelixConfiguration', 'node.edge', { logSeverityScreen: 'Debug' });
  const { stdout, code } = await cluster.installed.cli(['-bootstrap-crds', '-calico-version', NEW]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('spec.nat-outgoing would be pruned, so move its meaning to spec.natOutgoing'),
  ]);
  expect(await differing(NEW_CRDS)).toEqual(['FelixConfiguration', 'IPPool']);

  await cluster.run();
  await cluster.says(
    'Progressing',
    /FelixConfiguration default \(spec.iptablesLockTimeout would be pruned; spec.bpfRedirectToPeer would be refused.*node.edge \(spec.nftablesMode would become "Auto".*IPPool early/,
  );
  expect((await cluster.api.get(FELIX)).spec.iptablesLockTimeout).toBe('5s');
  expect(await cluster.generations()).toEqual(generations);

  const mark = cluster.plane.audit.mark();
  await store('FelixConfiguration', 'node.edge', { nftablesMode: 'Disabled' });
  await cluster.api.patch(FELIX, { spec: { iptablesLockTimeout: null, bpfRedirectToPeer: null } });
  await cluster.api.patch(`${POOLS}/early`, { spec: { 'nat-outgoing': null, natOutgoing: true } });
  await expect.poll(async () => (await cluster.template(NODE)).spec.containers[0].image).toContain(NEW);
  await cluster.settle();
  const writes = cluster.writesSince(mark).filter((write) => /definitions \S+org$|daemonsets|deployments/.test(write));
  expect(crdWrites(writes.slice(0, 2))).toHaveLength(2);
  expect(await differing(NEW_CRDS)).toEqual([]);
});

test('the commands follow the named release, and move nothing back', async () => {
  const printed = await cluster.installed.cli(['-print-calico-crds', 'kubecontrollers', '-calico-version', OLD]);
  expect(parseObjects(printed.stdout)).toEqual([named(OLD_CRDS, 'kubecontrollersconfigurations')]);
  expect(await cluster.installed.cli(['-bootstrap-crds', '-calico-version', OLD])).toMatchObject({
    code: 0,
    stdout: '',
  });
  expect(await differing(NEW_CRDS)).toEqual([]);
});

test('what v3.33 refuses or drops holds the upgrade, but not what Calico wrote itself or could not be set', async () => {
  const migrates = (enabled: string) =>
    store('KubeControllersConfiguration', 'default', { controllers: { policyMigration: { enabled } } });
  await migrates('Disabled');
  await store('IPReservation', 'router', { reservedCIDRs: ['10.9.0.1'] });
  await store('IPPool', 'tiny', { cidr: '10.8.0.0/28' });
  await choose(NEWEST);
  await cluster.says(
    'Progressing',
    /IPPool tiny .*at least one block.*IPReservation router .*format cidr.*policyMigration would be pruned, so remove it/,
  );
  const crds = await calicoCrds('v3.33');
  expect(await differing(crds)).toEqual(['IPPool', 'IPReservation', 'KubeControllersConfiguration']);

  await migrates('Enabled');
  await store('IPReservation', 'router', { reservedCIDRs: ['10.9.0.1/32'] });
  await store('IPPool', 'tiny', { cidr: '10.8.0.0/28', disabled: true });
  await expect.poll(async () => (await cluster.template(NODE)).spec.containers[0].image).toContain(NEWEST);
  expect(await differing(crds)).toEqual([]);
  await cluster.available();
});

test('the v3 group is written only once a migration has moved the data, and the old one then no longer', async () => {
  const print = ['-print-calico-crds', 'all', '-calico-version', NEWEST, '-calico-api-group', V3];
  const printed = parseObjects((await cluster.installed.cli(print)).stdout).filter(
    ({ spec }) => spec.group === 'projectcalico.org' && spec.names.kind !== 'BGPFilter',
  );
  const type = customType('migration.projectcalico.org/v1', 'DatastoreMigration', 'Cluster');
  const reach = (phase: string) =>
    cluster.api.apply({
      apiVersion: type.apiVersion,
      kind: type.kind,
      metadata: { name: 'v1-to-v3' },
      status: { phase },
    });
  const before = await cluster.writesDuring(async () => {
    const own = generateCrd({ type, versions: [{ schema: anyObject }] });
    await Promise.all([own, ...printed].map((one) => cluster.api.create(CRDS, one)));
    await expect.poll(() => reach('Migrating')).toBeDefined();
  });
  expect(before.filter((write) => /admissionpolic|definitions \S+org$/.test(write))).toEqual([]);

  const after = await cluster.writesDuring(async () => {
    await reach('Complete');
    await cluster.says('Degraded', /does not serve MutatingAdmissionPolicy/, 'admission-policies');
    await cluster.api.delete(crd('bgpfilters'));
    await expect.poll(() => cluster.uid(crd('bgpfilters'))).toBeUndefined();
  });
  expect(crdWrites(after)).toEqual(['create customresourcedefinitions bgpfilters.projectcalico.org']);
  expect(after).toContain('create validatingadmissionpolicies protect-builtin-tiers.projectcalico.org');
});
