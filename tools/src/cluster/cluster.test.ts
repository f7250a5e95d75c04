import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { kindConfig } from './kind.ts';
import { groupsBelow, parseHierarchies } from './local/cgroups.ts';
import { configFiles, DAEMONS } from './local/settings.ts';

it('leaves the pod network to Calico, unless Calico will not really run', async () => {
  expect(parse(await kindConfig(false)).networking.disableDefaultCNI).toBe(true);
  expect(parse(await kindConfig(true)).networking.disableDefaultCNI).toBe(false);
});

it("puts the node's cgroups below the caller's, in every hierarchy", () => {
  const hierarchies = parseHierarchies('3:name=systemd:/\n2:memory:/jobs/7\n1:cpu,cpuacct:/\n0::/user\n');
  expect(groupsBelow(hierarchies, 42)).toEqual([
    '/sys/fs/cgroup/systemd/real-node-42',
    '/sys/fs/cgroup/memory/jobs/7/real-node-42',
    '/sys/fs/cgroup/cpu,cpuacct/real-node-42',
    '/sys/fs/cgroup/unified/user/real-node-42',
  ]);
  expect(hierarchies.map(({ mountOptions }) => mountOptions)).toEqual([
    'none,name=systemd',
    'memory',
    'cpu,cpuacct',
    undefined,
  ]);
});

it('keeps the settings that stop the node from changing its host', () => {
  const files = configFiles({ cniPlugins: '/plugins', maxOpenFiles: 1024 });
  expect(JSON.parse(files['kubelet.yaml'])).toMatchObject({
    cgroupsPerQOS: false,
    enforceNodeAllocatable: [],
    protectKernelDefaults: true,
    oomScoreAdj: 0,
    maxOpenFiles: 1024,
  });
  expect(files['containerd.toml']).toMatch(/^ +restrict_oom_score_adj = true$/m);
  expect(DAEMONS['kube-proxy']).toMatchObject({
    'oom-score-adj': 0,
    'conntrack-max-per-core': 0,
    'conntrack-tcp-timeout-established': 0,
    'conntrack-tcp-timeout-close-wait': 0,
  });
});
