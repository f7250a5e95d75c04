import { expect, it } from 'vitest';
import { judgeOrder } from './order.ts';

const [from, to] = ['v1', 'v2'];
const containers = (release) => [{ image: `registry.example/program:${release}` }];
const named = (kind, name, more) => ({ kind, ...more, metadata: { name, uid: name, ...more.metadata } });

const pod = (app, name, release, status = 'True') =>
  named('Pod', name, {
    metadata: { labels: { 'k8s-app': app } },
    spec: { containers: containers(release) },
    status: { conditions: [{ type: 'Ready', status }] },
  });
const node = (...args) => pod('calico-node', ...args);

const workload = (name, release, updated = 1) =>
  named(name === 'calico-node' ? 'DaemonSet' : 'Deployment', name, {
    spec: { replicas: 1, template: { spec: { containers: containers(release) } } },
    status: {
      ...{ replicas: 1, readyReplicas: 1, updatedReplicas: updated },
      ...{ desiredNumberScheduled: 1, numberAvailable: 1, updatedNumberScheduled: updated },
    },
  });

const installation = (calicoVersion) => named('Installation', 'default', { status: { calicoVersion } });
const crd = (generation) => named('CustomResourceDefinition', 'tiers', { metadata: { generation } });

const start = [
  ...['calico-node', 'calico-typha', 'whisker'].map((name) => workload(name, from)),
  ...[node('a', from), node('b', from), crd(1), installation(from)],
];

const STEPS = {
  crd: crd(2),
  node: workload('calico-node', to, 0),
  aDown: node('a', to, 'False'),
  aUp: node('a', to),
  bDown: node('b', to, 'False'),
  bUp: node('b', to),
  nodeDone: workload('calico-node', to),
  typha: workload('calico-typha', to, 0),
  typhaPod: pod('calico-typha', 'typha', to),
  typhaDone: workload('calico-typha', to),
  whisker: workload('whisker', to, 0),
  whiskerDone: workload('whisker', to),
  version: installation(to),
};

const judge = (objects) =>
  judgeOrder({ start, changes: objects.map((object) => ({ type: 'MODIFIED', object })) }, { from, to });

it('passes an upgrade in the right order', () => {
  expect(judge(Object.values(STEPS))).toEqual({
    moves: ['calico-node', 'calico-typha', 'whisker', 'status.calicoVersion'],
    faults: [],
  });
});

it.each([
  ['node', 'crd', 'CRD tiers came after calico-node'],
  ['bDown', 'aUp', 'only 0 of 2 calico-node pods were ready'],
  ['typha', 'nodeDone', 'calico-typha moved before calico-node had rolled out'],
  ['typhaPod', 'bDown', 'a Typha of v2 ran beside a calico-node of v1'],
  ['whisker', 'typhaDone', 'whisker moved before calico-typha had rolled out'],
  ['version', 'whiskerDone', 'status.calicoVersion moved before whisker had rolled out'],
])('objects when %s comes before %s', (early, late, fault) => {
  const order = Object.keys(STEPS).flatMap((name) => (name === early ? [] : name === late ? [early, late] : name));
  expect(judge(order.map((name) => STEPS[name])).faults).toEqual([fault]);
});

it('objects to an upgrade that stops short, or turns back', () => {
  expect(judge(Object.values(STEPS).slice(0, -1)).faults).toEqual(['status.calicoVersion never moved']);
  expect(judge([...Object.values(STEPS), workload('whisker', from)]).faults).toEqual(['whisker went back']);
});
