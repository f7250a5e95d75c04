/** Which API group holds Calico's data: in a new cluster, in a running one, and across a DatastoreMigration. */
import { MUTATING_POLICY_FLAGS } from '@operators/testing';
import { expect, test } from 'vitest';
import { calicoCrds } from '../src/api/calico-crds/index.ts';
import { STORAGE, V3 } from '../src/api/calico.ts';
import { CALICO_V3, EXAMPLE, FELIX, NODE, POOLS, RBAC, SYSTEM } from './cluster.ts';
import { useCluster, WORKLOADS } from './cluster.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const MIGRATION = '/apis/migration.projectcalico.org/v1beta1/datastoremigrations/v1-to-v3';
const GRANT = `${RBAC}/clusterrolebindings/calico-kube-controllers-migration`;

const cluster = useCluster({ plane: { apiServerFlags: MUTATING_POLICY_FLAGS }, restore: () => cluster.keepRunning() });

/** Every value that a container or the CNI plugin is given. */
async function groups() {
  const pods = await Promise.all(WORKLOADS.map(async (path) => (await cluster.template(path)).spec));
  const values = pods
    .flatMap(({ containers, initContainers = [] }) => [...containers, ...initContainers])
    .map(({ env = [] }) => env.find(({ name }) => name === 'CALICO_API_GROUP')?.value ?? '');
  const { config } = (await cluster.api.get(`${SYSTEM}/configmaps/cni-config`)).data;
  return [...new Set([...values, JSON.parse(config).plugins[0].calico_api_group])];
}
const oldCrds = async () => (await cluster.api.list(CRDS)).filter(({ spec }) => spec.group === 'crd.projectcalico.org');
const phase = (value: string, message?: string) => cluster.api.patch(MIGRATION, { status: { phase: value, message } });

test('a new cluster of v3.33 gets the v3 CRD mode, unless the old group holds anything', async () => {
  const input = JSON.stringify({ ...EXAMPLE, spec: { ...EXAMPLE.spec, version: 'v3.33.0' } });
  const poolGroup = async () => {
    const { stdout } = await cluster.installed.cli(['diff', '-f', '-', '-o', 'json'], { input });
    return JSON.parse(stdout).changes.find(({ kind }) => kind === 'IPPool').apiVersion;
  };
  expect(await poolGroup()).toBe(V3);
  const spec = { reservedCIDRs: ['10.0.0.1'] };
  await cluster.api.apply({ apiVersion: STORAGE, kind: 'IPReservation', metadata: { name: 'mine' }, spec });
  expect(await poolGroup()).toBe(STORAGE);
});

test('a running cluster keeps its mode under v3 CRDs, and warns of a variable that says otherwise', async () => {
  await cluster.install();
  const changes = await cluster.changesDuring(async () => {
    await cluster.api.apply(
      await calicoCrds('v3.32', V3).then((all) => all.filter(({ spec }) => spec.group === 'projectcalico.org')),
    );
    await cluster.run({ env: { CALICO_API_GROUP: V3 } });
    await cluster.says(
      'Available',
      new RegExp(`CALICO_API_GROUP is "${V3}", which has no effect, .* in ${STORAGE}; remove the variable`),
    );
    await cluster.run();
    await cluster.available();
  });
  expect(changes).toEqual([]);
  expect(await groups()).toEqual(['']);
});

test('a DatastoreMigration gets its rights, and once it has converged every workload follows the data', async () => {
  await cluster.run({ env: { CALICO_API_GROUP: STORAGE } });
  await cluster.plane.addApis([
    {
      apiVersion: 'migration.projectcalico.org/v1beta1',
      kind: 'DatastoreMigration',
      plural: 'datastoremigrations',
      namespaced: false,
    },
  ]);
  await cluster.api.apply({
    apiVersion: 'migration.projectcalico.org/v1beta1',
    kind: 'DatastoreMigration',
    metadata: { name: 'v1-to-v3' },
  });
  await expect.poll(() => cluster.uid(GRANT)).toBeDefined();
  await phase('Failed', 'a tier is wrong');
  await cluster.says('Degraded', /MigrationError: .*v1-to-v3, which is Failed \(a tier is wrong\); delete that/);
  await phase('Migrating');
  await cluster.says('Progressing', /the end of DatastoreMigration v1-to-v3, which is Migrating/);
  expect(await groups()).toEqual(['']);

  // kube-controllers copies each object, with its labels and annotations.
  for (const { kind, metadata, spec } of [...(await cluster.api.list(POOLS)), await cluster.api.get(FELIX)]) {
    const { name, labels, annotations } = metadata;
    await cluster.api.apply({ apiVersion: V3, kind: kind ?? 'IPPool', metadata: { name, labels, annotations }, spec });
  }
  await phase('Converged');
  await expect.poll(groups).toEqual([V3]);
  await phase('Complete');
  await cluster.available();

  await cluster.api.delete(MIGRATION);
  await expect.poll(() => cluster.uid(GRANT)).toBeUndefined();
  await cluster.api.patch(
    NODE,
    [
      { op: 'remove', path: '/spec/template/spec/containers/0/env' },
      { op: 'remove', path: '/spec/template/spec/initContainers' },
    ],
    { type: 'json' },
  );
  await cluster.available();
  expect(await groups()).toEqual([V3]);

  for (const { metadata } of await oldCrds()) await cluster.api.delete(`${CRDS}/${metadata.name}`);
  await expect.poll(oldCrds).toEqual([]);
  await cluster.install({}, { linuxDataplane: 'Nftables' });
  expect((await cluster.api.get(`${CALICO_V3}/felixconfigurations/default`)).spec.nftablesMode).toBe('Auto');
  expect(await cluster.writesDuring(() => cluster.run({ env: { CALICO_API_GROUP: STORAGE } }))).toEqual([]);
  expect(await oldCrds()).toEqual([]);
});
