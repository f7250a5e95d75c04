import { expect, it } from 'vitest';
import { standInFor } from './pod.ts';

it("takes away a pod's hold on its node, and keeps what the operator must provide", () => {
  const volumeMounts = [
    { name: 'cni', mountPath: '/host/opt/cni/bin' },
    { name: 'certs', mountPath: '/certs' },
  ];
  const container = {
    name: 'node',
    image: 'real',
    command: ['run'],
    securityContext: { privileged: true },
    volumeMounts,
  };
  const volumes = [
    { name: 'cni', hostPath: { path: '/opt/cni/bin' } },
    { name: 'certs', secret: { secretName: 'node-certs' } },
  ];
  const pod = standInFor({ hostPID: true, initContainers: [container], containers: [container], volumes }, 'stand-in');
  expect(JSON.stringify(pod)).not.toMatch(/hostPath|hostPID|privileged|command|cni|real/);
  expect(pod.volumes).toEqual([volumes[1]]);
  expect(pod.initContainers[0].args).toEqual(['exit']);
  expect(pod.containers[0]).toMatchObject({ image: 'stand-in', args: ['serve', '/certs'] });
});
