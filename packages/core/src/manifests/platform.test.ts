import { expect, test } from 'vitest';
import { architecturesOf, onArchitectures } from './platform.ts';

const ARM = { key: 'kubernetes.io/arch', operator: 'In', values: ['arm64'] };
const requiring = (...nodeSelectorTerms) => ({ requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } });
const deployment = (spec) => ({ kind: 'Deployment', spec: { template: { spec } } });
const containers = [{ image: 'ours' }];

test('reads a list of platforms, and names the one that no node could have', () => {
  expect(architecturesOf('linux/s390x,linux/amd64,linux/s390x')).toEqual(['amd64', 's390x']);
  for (const wrong of ['linux/x86_64', 'windows/amd64', 'arm64', ''])
    expect(() => architecturesOf(`linux/amd64,${wrong}`)).toThrow(`--platform: "${wrong}" is not one of linux/amd64`);
});

test.each([
  ['a Deployment', deployment],
  ['a Pod', (spec) => ({ kind: 'Pod', spec })],
  ['a CronJob', (spec) => ({ kind: 'CronJob', spec: { jobTemplate: { spec: { template: { spec } } } } })],
])('%s gets the affinity only if it runs the image', (_, around) => {
  const other = { containers: [{ image: 'theirs' }] };
  const affinity = { nodeAffinity: requiring({ matchExpressions: [ARM] }) };
  for (const pod of [{ containers }, { ...other, initContainers: containers }])
    expect(onArchitectures(around(pod), 'ours', ['arm64'])).toEqual(around({ ...pod, affinity }));
  expect(onArchitectures(around(other), 'ours', ['arm64'])).toEqual(around({ containers: [{ image: 'theirs' }] }));
});

test('narrows each term that is there, and keeps the rest of the affinity', () => {
  const zone = { key: 'zone', operator: 'Exists' };
  const matchFields = [{ key: 'metadata.name', operator: 'In', values: ['one'] }];
  const withTerms = (...terms) =>
    deployment({
      containers,
      affinity: {
        podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1 }] },
        nodeAffinity: { ...requiring(...terms), preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 2 }] },
      },
    });
  expect(onArchitectures(withTerms({ matchExpressions: [zone] }, { matchFields }), 'ours', ['arm64'])).toEqual(
    withTerms({ matchExpressions: [zone, ARM] }, { matchFields, matchExpressions: [ARM] }),
  );
});
