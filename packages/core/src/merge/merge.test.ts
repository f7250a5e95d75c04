import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plan } from '../apply/plan.ts';
import { copy } from '../object/json.ts';
import { describeDifferences } from './describe.ts';
import { merge } from './merge.ts';
import { ruleFor } from './rules.ts';

const SEEDED = { seed: 20261225, numRuns: 300 };
const RECORD = 'example.org/record';

const word = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const keys = (prefix) =>
  fc.dictionary(
    word.map((key) => prefix + key),
    word,
    { noNullPrototype: true },
  );
const named = (rest) =>
  fc.uniqueArray(fc.record({ name: word, ...rest }, { noNullPrototype: true }), {
    selector: ({ name }) => name,
    minLength: 1,
  });
const containers = named({ image: word, args: fc.array(word, { minLength: 1 }), env: named({ value: word }) });
const deployments = fc
  .tuple(keys(''), keys(''), fc.nat(3), containers)
  .map(([labels, annotations, replicas, containers]) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web', namespace: 'shop', labels, annotations },
    spec: { replicas, selector: { matchLabels: { app: 'web' } }, template: { spec: { containers } } },
  }));

function planFor(desired, live, rule = ruleFor(desired.kind)) {
  return plan({
    desired,
    live,
    rule,
    owner: undefined,
    stamps: {},
    policy: { recordAnnotation: RECORD, ignoreAnnotation: 'ignore' },
    builtIn: true,
    fieldManager: 'us',
  });
}
const created = (desired) => copy(planFor(desired, undefined).object);
const settled = (desired, live) => copy(planFor(desired, live).object ?? live);
const byName = (list) => list.toSorted((a, b) => a.name.localeCompare(b.name));
const shape = ({ spec, metadata: { labels = {}, annotations = {} } }) => ({
  labels,
  annotations,
  replicas: spec.replicas,
  containers: byName(spec.template.spec.containers).map((one) => ({ ...one, env: byName(one.env) })),
});

describe('for any Deployments', () => {
  test('one write is enough', async () => {
    await fc.assert(
      fc.property(deployments, deployments, (earlier, desired) => {
        expect(planFor(desired, settled(desired, created(earlier))).action).toBe('unchanged');
      }),
      SEEDED,
    );
  });

  test('an update ends where a fresh install would', async () => {
    await fc.assert(
      fc.property(deployments, deployments, (earlier, desired) => {
        expect(shape(settled(desired, created(earlier)))).toEqual(shape(created(desired)));
      }),
      SEEDED,
    );
  });

  test("other people's keys survive, and alone cause no write", async () => {
    await fc.assert(
      fc.property(deployments, deployments, keys('theirs/'), (earlier, desired, theirs) => {
        const live = created(earlier);
        Object.assign(live.metadata.labels, theirs);
        Object.assign(live.metadata.annotations, theirs);
        live.spec.template.metadata = { annotations: theirs };
        live.spec.fieldFromTheFuture = theirs;
        expect(planFor(earlier, live).action).toBe('unchanged');
        expect(settled(desired, live)).toMatchObject({
          metadata: { labels: theirs, annotations: theirs },
          spec: { fieldFromTheFuture: theirs, template: { metadata: { annotations: theirs } } },
        });
      }),
      SEEDED,
    );
  });

  test("someone else's containers are undone", async () => {
    await fc.assert(
      fc.property(deployments, containers, (desired, theirs) => {
        const live = created(desired);
        live.spec.template.spec.containers = theirs;
        expect(shape(settled(desired, live))).toEqual(shape(created(desired)));
      }),
      SEEDED,
    );
  });

  test('reordering is no drift, and the inputs are never edited', async () => {
    await fc.assert(
      fc.property(deployments, (desired) => {
        const live = created(desired);
        for (const container of live.spec.template.spec.containers.reverse()) container.env.reverse();
        const before = copy([desired, live]);
        expect(planFor(desired, live).action).toBe('unchanged');
        expect([desired, live]).toEqual(before);
      }),
      SEEDED,
    );
  });
});

describe('the rules of a kind', () => {
  const object = (kind, fields) => ({ apiVersion: 'v1', kind, metadata: { name: 'x' }, ...fields });
  const pod = (container, rest = {}) => ({
    spec: { template: { spec: { containers: [{ name: 'c', ...container }], ...rest } } },
  });
  const rule = (verbs) => ({ apiGroups: [''], resources: ['pods'], verbs });
  const roleRef = (name) => ({ roleRef: { kind: 'Role', name } });

  test.each([
    ['ConfigMap', 'edited data', { data: { a: '1' } }, { data: { a: '2' } }, 'unchanged'],
    ['Secret', 'another type', { type: 'kubernetes.io/tls' }, { type: 'Opaque' }, 'recreate'],
    ['Service', 'an allocated address', { spec: { clusterIP: '' } }, { spec: { clusterIP: '10.0.0.7' } }, 'unchanged'],
    [
      'Service',
      'an address where none is wanted',
      { spec: { clusterIP: 'None' } },
      { spec: { clusterIP: '10.0.0.7' } },
      'recreate',
    ],
    [
      'Job',
      'a generated selector',
      pod({ image: 'a' }),
      { spec: { ...pod({ image: 'a' }).spec, selector: { matchLabels: { uid: '1' } } } },
      'unchanged',
    ],
    ['Job', 'another image', pod({ image: 'a' }), pod({ image: 'b' }), 'recreate'],
    [
      'Deployment',
      'another selector',
      { spec: { selector: { matchLabels: { a: '1' } } } },
      { spec: { selector: { matchLabels: { a: '2' } } } },
      'recreate',
    ],
    [
      'Deployment',
      'an equal quantity',
      pod({ resources: { limits: { cpu: '0.5' } } }),
      pod({ resources: { limits: { cpu: '500m' } } }),
      'unchanged',
    ],
    ['Service', 'its defaults', { spec: {} }, { spec: { type: 'ClusterIP', sessionAffinity: 'None' } }, 'unchanged'],
    ['Service', 'an empty type', { spec: { type: '' } }, { spec: { type: 'ClusterIP' } }, 'unchanged'],
    ['Service', 'a load balancer', { spec: {} }, { spec: { type: 'LoadBalancer' } }, 'update'],
    ['Service', 'an external address', { spec: {} }, { spec: { externalIPs: ['192.0.2.1'] } }, 'update'],
    [
      'Service',
      'a wanted load balancer that someone has fenced in',
      { spec: { type: 'LoadBalancer' } },
      { spec: { type: 'LoadBalancer', loadBalancerSourceRanges: ['192.0.2.0/24'] } },
      'unchanged',
    ],
    ['ServiceAccount', 'no token', {}, { automountServiceAccountToken: false }, 'update'],
    ['PriorityClass', 'every pod in it', { value: 1 }, { globalDefault: true }, 'update'],
    ['DaemonSet', 'another scheduler', pod({}), pod({}, { schedulerName: 'other' }), 'unchanged'],
    ['Deployment', 'a pause', pod({}), { spec: { ...pod({}).spec, paused: true } }, 'update'],
    ['Deployment', "an autoscaler's replicas", pod({}), { spec: { ...pod({}).spec, replicas: 5 } }, 'unchanged'],
    ['Deployment', 'privileged', pod({}), pod({ securityContext: { privileged: true } }), 'update'],
    ['Deployment', 'hostPID', pod({}), pod({}, { hostPID: true }), 'update'],
    ['Deployment', 'swapped arguments', pod({ args: ['a', 'b'] }), pod({ args: ['b', 'a'] }), 'update'],
    [
      'Role',
      'regrouped rules',
      { rules: [rule(['get', 'list'])] },
      { rules: [rule(['list']), rule(['get'])] },
      'unchanged',
    ],
    ['Role', 'an added verb', { rules: [rule(['get'])] }, { rules: [rule(['get', 'delete'])] }, 'update'],
    ['RoleBinding', 'another role', roleRef('a'), roleRef('b'), 'recreate'],
  ])('%s with %s', (kind, _, wanted, found, action) => {
    const desired = object(kind, wanted);
    expect(planFor(desired, { ...created(desired), ...found }).action).toBe(action);
  });

  test('an object with the ignore annotation is left alone', () => {
    const live = object('Role', { metadata: { name: 'x', annotations: { ignore: 'true' } }, rules: [] });
    expect(planFor(object('Role', { rules: [rule(['get'])] }), live).action).toBe('ignored');
  });

  test("a Secret's values are in neither the diff nor the record", () => {
    const [desired, live] = ['bmV3', 'b2xk'].map((key) => object('Secret', { type: 'Opaque', data: { key } }));
    const enforced = ruleFor('Secret', { Secret: { mutable: false } });
    const { differences } = merge(desired, live, { rule: enforced });
    expect(describeDifferences('Secret', differences)).toEqual([{ path: 'data.key', from: '***', to: '***' }]);
    expect(planFor(desired, undefined, enforced).object.metadata.annotations[RECORD]).not.toContain('bmV3');
  });
});
