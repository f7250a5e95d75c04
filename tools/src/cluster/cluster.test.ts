import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { kindConfig } from './kind.ts';
import { groupsBelow, parseHierarchies } from './local/cgroups.ts';
import { hostChanges } from './local/host.ts';
import { agents, configFiles, FIRST, GUARD_LINKS, GUARDED_RUNC, STATE } from './local/settings.ts';

it('leaves the pod network to Calico, unless Calico will not really run', async () => {
  expect(parse(await kindConfig(false, '/a')).networking.disableDefaultCNI).toBe(true);
  expect(parse(await kindConfig(true, '/a')).networking.disableDefaultCNI).toBe(false);
});

it("puts the node's cgroups below the caller's, in every hierarchy", () => {
  const hierarchies = parseHierarchies('3:name=systemd:/\n2:memory:/jobs/7\n1:cpu,cpuacct:/\n0::/user\n');
  expect(groupsBelow(hierarchies, '42')).toEqual([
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
  const files = configFiles(FIRST, 1024);
  expect(JSON.parse(files[`${STATE}/kubelet.yaml`])).toMatchObject({
    cgroupsPerQOS: false,
    enforceNodeAllocatable: [],
    protectKernelDefaults: true,
    oomScoreAdj: 0,
    maxOpenFiles: 1024,
  });
  expect(files[`${STATE}/containerd.toml`]).toMatch(/^ +restrict_oom_score_adj = true$/m);
  expect(files[`${STATE}/containerd.toml`]).toContain(`BinaryName = "${GUARDED_RUNC}"`);
  expect(agents(FIRST)['kube-proxy']).toMatchObject({
    'oom-score-adj': 0,
    'conntrack-max-per-core': 0,
    'conntrack-tcp-timeout-established': 0,
    'conntrack-tcp-timeout-close-wait': 0,
  });
});

it("makes the host's settings read-only in a privileged container, and keeps Felix from BPF", async () => {
  const bundle = await mkdtemp(join(tmpdir(), 'bundle-'));
  onTestFinished(() => rm(bundle, { recursive: true }));
  const limit = '"hard":18446744073709551615';
  const mounts = [
    { type: 'sysfs', options: ['nosuid', 'rw'] },
    { type: 'bind', options: ['rw'] },
  ];
  const config = { linux: {}, mounts, process: { env: ['A=b', 'FELIX_BpfEnabled=true'] } };
  await writeFile(join(bundle, 'config.json'), `{${limit},${JSON.stringify(config).slice(1)}`);
  execFileSync(GUARD_LINKS.node, [GUARD_LINKS['guard.ts'], '--root', '/run/runc', 'create', '--bundle', bundle, 'id']);
  const text = await readFile(join(bundle, 'config.json'), 'utf8');
  expect(text).toContain(limit);
  expect(JSON.parse(text)).toMatchObject({
    linux: { readonlyPaths: ['/proc/sys/vm', '/proc/sys/kernel', '/proc/sys/fs', '/proc/sysrq-trigger'] },
    mounts: [{ options: ['nosuid', 'ro'] }, { options: ['rw'] }],
    process: { env: ['A=b', 'FELIX_BPFENABLED=false', 'FELIX_XDPENABLED=false', 'FELIX_DebugSkipCTLBCleanup=true'] },
  });
});

it('names each change to the host', () => {
  const host = (settings, things) => ({ settings: new Map(Object.entries(settings)), things });
  const before = host({ panic: '0', same: '1', unloaded: '2' }, ['mount /', 'mount /a']);
  const after = host({ panic: '10', same: '1', loaded: '3' }, ['mount /', 'cgroup /kubepods']);
  expect(hostChanges(before, after)).toEqual(['panic was 0, and is 10', 'new: cgroup /kubepods', 'gone: mount /a']);
  expect(hostChanges(before, before)).toEqual([]);
});
