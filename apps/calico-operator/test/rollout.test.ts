/** Guarded rollouts of calico-node on 50 nodes, by the fake clock. An MTU stands for a change: it is in the CNI configuration too. */
import { FakeClock, summariseStatus } from '@operators/testing';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { EXAMPLE, FELIX, INSTALLATION, NODE, podsOf, SYSTEM, TYPHA, useCluster } from './cluster.ts';

const NODES = 50;
const BATCH = 10;
const HOUR = 3_600_000;
const GOOD = 1400;
const PODS = `${SYSTEM}/pods?labelSelector=k8s-app%3Dcalico-node`;
const GUARD = { canary: { soak: '1h' }, deadline: '1h', onFailure: 'RollBack' };

const clock = new FakeClock();
/** The MTU that all nodes have between tests. */
let settled = GOOD;
const want = (mtu: number, rollout: object | null = {}, fields = {}) =>
  cluster.apply({
    calicoNetwork: { ...EXAMPLE.spec.calicoNetwork, mtu },
    kubeletVolumePluginPath: 'None',
    nodeUpdateStrategy: { rollingUpdate: { maxUnavailable: '20%' } },
    ...(rollout && { rollout: { ...GUARD, ...rollout } }),
    ...fields,
  });
const cluster = useCluster({
  async prepare() {
    for (let node = 1; node < NODES; node++) await cluster.plane.addNode(`node-${node}`, { rack: `r${node % 10}` });
    await want((settled = GOOD));
  },
  async restore() {
    // The commands go by the real clock, so the certificates must not be made by one that is ahead.
    await expect.poll(() => cluster.uid(NODE)).toBeDefined();
    await cluster.keepRunning({ clock });
    await want(settled);
    await cluster.available();
    watchPods(await cluster.api.get(PODS));
  },
});

const mtuOf = ({ spec }) => Number(spec.containers[0].env.find(({ name }) => name === 'FELIX_VXLANMTU').value);
const pods = () => cluster.api.list(PODS);
const podOn = async (node: string) => (await pods()).find(({ spec }) => spec.nodeName === node);
const nodesWith = async (mtu: number) =>
  (await pods()).filter((pod) => mtuOf(pod) === mtu).map(({ spec }) => spec.nodeName);
const cniMtu = async () =>
  JSON.parse((await cluster.api.get(`${SYSTEM}/configmaps/cni-config`)).data.config).plugins[0].mtu;
const breakPods = (matches) => {
  const mend = cluster.plane.kubelet.fail((pod) => podsOf('calico-node')(pod) && matches(pod), 'CrashLoopBackOff');
  onTestFinished(mend);
  return mend;
};
const cli = (...args: string[]) => cluster.installed.cli(args);

/** Status lets a new message wait for a second of the clock. */
async function says(words: RegExp) {
  const ready = async () => {
    clock.advance(1000);
    return summariseStatus(await cluster.api.get(INSTALLATION)).Ready;
  };
  await expect.poll(ready).toMatch(words);
}

/** With `crashing`, the hour passes only once that node's pod has crashed. */
async function afterAnHour(words: RegExp, crashing?: string) {
  await says(words);
  if (crashing)
    await expect.poll(async () => JSON.stringify((await podOn(crashing))?.status ?? {})).toContain('CrashLoop');
  await cluster.settle();
  clock.advance(HOUR);
}

async function completes(mtu: number) {
  await says(/^True/);
  await cluster.available();
  settled = mtu;
  expect([(await nodesWith(mtu)).length, await cniMtu()]).toEqual([NODES, mtu]);
  expect((await cluster.api.get(NODE)).spec.updateStrategy.type).toBe('RollingUpdate');
}

/** Since the test began: the node of each new pod, and the most nodes that were without a ready pod at once. */
let seen: { started: string[]; mostDown: number; stop: AbortController };
function watchPods({ items, metadata }) {
  const mine = (seen = { started: [] as string[], mostDown: 0, stop: new AbortController() });
  const known = new Map(items.map((pod) => [pod.metadata.uid, pod]));
  const isUp = (pod) => !pod.metadata.deletionTimestamp && summariseStatus(pod).Ready?.startsWith('True');
  const path = `${PODS}&resourceVersion=${metadata.resourceVersion}`;
  void (async () => {
    for await (const { type, object } of cluster.api.watch(path, mine.stop.signal)) {
      if (!object.spec.nodeName) continue;
      if (!known.has(object.metadata.uid)) mine.started.push(object.spec.nodeName);
      if (type === 'DELETED') known.delete(object.metadata.uid);
      else known.set(object.metadata.uid, object);
      mine.mostDown = Math.max(mine.mostDown, NODES - [...known.values()].filter(isUp).length);
    }
  })().catch((error) => mine.stop.signal.aborted || mine.started.push(String(error)));
}
afterEach(() => seen?.stop.abort());

test('a good change soaks on the selected canary, waits for approval, and reaches every node once', async () => {
  const canary = { nodes: '4%', nodeSelector: { rack: 'r7' }, soak: '1h', approval: 'Manual' };
  await want(settled, { canary });
  const { spec } = await cluster.api.get(INSTALLATION);
  const input = JSON.stringify({ ...EXAMPLE, spec: { ...spec, calicoNetwork: { ...spec.calicoNetwork, mtu: 1410 } } });
  const preview = await cluster.installed.cli(['diff', '-f', '-'], { input });
  expect(preview.stdout).toMatch(/update DaemonSet calico-system\/calico-node +\(restarts 50 pods\)/);
  expect(preview.stdout).toMatch(
    /in stages:\n +Canary: node-17, node-27\n +Soak for 1h0m0s\n +Wait for approval\n +Batches: 48 nodes, 10 at a time.*\n +On a failure: roll back/,
  );

  await want(1410, { canary });
  await afterAnHour(/^False .*2 of 50 nodes updated; the canary on node-17, node-27 soaks until/);
  await says(/the canary has passed/);
  await cluster.settle();
  const mark = cluster.plane.audit.mark();
  clock.advance(24 * HOUR);
  await cluster.settle();
  expect(cluster.plane.audit.requests(mark, { watches: false })).toEqual([]);
  expect([seen.started.toSorted(), await cniMtu()]).toEqual([['node-17', 'node-27'], settled]);

  const { stdout: left } = await cli('diff');
  expect(left).toMatch(/restarts 48 pods[^]*in stages:\n(?! +Canary)[^]*Wait for approval\n/);
  expect(left).not.toContain('calico-node-rollout');
  expect(await cli('rollout', 'retry')).toMatchObject({ code: 2, stderr: expect.stringContaining('nothing to retry') });
  expect(await cli('rollout', 'approve')).toMatchObject({ code: 0, stderr: '' });
  await completes(1410);
  expect([seen.started.length, seen.mostDown <= BATCH]).toEqual([NODES, true]);
});

test('turning it off and on restarts no pod, and bad settings are refused by field', async () => {
  await want(settled, null);
  await cluster.available();
  expect(await cluster.uid(`${SYSTEM}/configmaps/calico-node-rollout`)).toBeUndefined();
  await want(1300, { windows: [{ start: '2am', end: '06:00', timeZone: 'Europe/Belin' }] });
  await says(
    /^False InvalidConfigurationError: spec.rollout.windows\[0\].start: .*windows\[0\].timeZone: "Europe\/Belin"/,
  );
  await expect(want(1300, { deadline: '10 minutes' })).rejects.toThrow(/spec.rollout.deadline/);
  await want(1300, { canary: { nodeSelector: { rack: 'none' } } });
  await says(/^False InvalidConfigurationError: spec.rollout.canary.nodeSelector: matches no node/);
  await want(settled);
  await completes(settled);
  expect(seen.started).toEqual([]);
});

test('a bad change touches only the canary, is undone, and is not tried again until someone asks', async () => {
  breakPods(({ spec }) => spec.containers[0].image.startsWith('wrong'));
  const typha = await cluster.template(TYPHA);
  await want(1300, {}, { registry: 'wrong.example.test' });
  await afterAnHour(/the canary is starting; awaited: node-0/, 'node-0');
  await says(
    /^False RolledBack: .*node node-0 was not ready within 1h0m0s: .*container calico-node, .*It was rolled back/,
  );
  await cluster.run({ clock });
  clock.advance(24 * HOUR);
  await cluster.settle();
  expect([seen.started, seen.mostDown]).toEqual([['node-0', 'node-0'], 1]);
  expect([(await nodesWith(settled)).length, await cniMtu()]).toEqual([NODES, settled]);
  expect(await cluster.template(TYPHA)).toEqual(typha);
  expect((await cluster.api.get(INSTALLATION)).spec.registry).toBe('wrong.example.test');
  expect(await cluster.operator.runtime.metrics.registry.metrics()).toMatch(/^operator_rollout_halted\{.*\} 1$/m);
  const { code, stdout } = await cli('rollout', 'status');
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/: RolledBack\n[^]*node-0 +old +ready: rolled back\n\(49 nodes\) +old/),
  ]);
  expect((await cli('status')).stdout).toMatch(
    /calico-node +RolledBack, with 0 of 50[^]*^Blocked: .*node-0[^]*rollout retry/m,
  );
  const refused = await cli('diff');
  expect([refused.code, (refused.stdout + refused.stderr).match(/It was rolled back/g).length]).toEqual([2, 1]);

  // An invalid edit in mid-rollout does not keep the failure from being undone.
  await cli('rollout', 'retry');
  await expect.poll(() => nodesWith(1300)).toEqual(['node-0']);
  await want(1300, {}, { registry: 'wrong.example.test', typhaMetricsPort: 70000 });
  await afterAnHour(/typhaMetricsPort/, 'node-0');
  await says(/typhaMetricsPort.*It was rolled back/);
  await want(settled);
  await completes(settled);
  expect(seen.started).toEqual(['node-0', 'node-0', 'node-0', 'node-0']);
});

test('a failure in the third batch halts there; new pods are good; an abort undoes it; certificates are renewed even in a pause', async () => {
  const names = (await pods()).map(({ spec }) => spec.nodeName).sort();
  const victim = names[25];
  breakPods((pod) => mtuOf(pod) === 1300 && pod.spec.nodeName === victim);
  await want(1300, { canary: { soak: '0s' }, onFailure: 'Halt' });
  await afterAnHour(new RegExp(`31 of 50 nodes updated; the rest follow in batches; awaited: ${victim}$`), victim);
  await says(new RegExp(`^False RolloutHalted: .*node ${victim} was not ready.*halted with 31 nodes changed`));
  expect([(await nodesWith(1300)).sort(), seen.mostDown <= BATCH]).toEqual([names.slice(0, 31), true]);

  await cluster.plane.addNode('joiner');
  await cluster.api.delete(`${SYSTEM}/pods/${(await podOn(names[1])).metadata.name}`);
  await expect.poll(() => nodesWith(settled)).toEqual(expect.arrayContaining(['joiner', names[1]]));
  expect(await cniMtu()).toBe(settled);
  await cluster.api.delete('/api/v1/nodes/joiner');
  await cluster.api.delete(`${SYSTEM}/pods/${(await podOn('joiner')).metadata.name}`);

  await cli('rollout', 'abort');
  await says(/It was rolled back/);
  const hashes = async () =>
    new Set(
      (await pods()).map(({ metadata }) => metadata.annotations['tigera-operator.hash.operator.tigera.io/node-certs']),
    );
  const [before] = await hashes();
  const paused = 'operator.tigera.io/paused';
  await cluster.annotate(INSTALLATION, { 'operator.tigera.io/renew-certificates': 'while halted', [paused]: 'true' });
  onTestFinished(() => cluster.annotate(INSTALLATION, { [paused]: null }));
  await says(/certificates are being renewed, which waits for no window and no halt/);
  await says(/It was rolled back. Change the spec, or run `rollout retry`. Only certificates/);
  expect([...(await hashes())]).toEqual([expect.not.stringContaining(before)]);
  expect([(await nodesWith(settled)).length, seen.mostDown <= BATCH]).toEqual([NODES, true]);
});

test('a second edit starts over on the same canary, and nodes that were down are skipped', async () => {
  const mend = breakPods(({ spec }) => spec.nodeName === 'node-1');
  const lost = { status: { conditions: [{ type: 'Ready', status: 'Unknown' }] } };
  await cluster.api.patch('/api/v1/nodes/node-10/status', lost);
  await says(/^False .*calico-node/);
  await want(1420);
  await says(/the canary on node-0 soaks until .*; skipped: node-1 \(unready\), node-10 \(unreachable\)/);
  await want(1430);
  await expect.poll(() => nodesWith(1430)).toEqual(['node-0']);
  await afterAnHour(/the canary on node-0 soaks/);
  await says(/the last rollout is complete; skipped: node-1 \(unready\), node-10 \(unreachable\)/);
  mend();
  await cluster.api.patch('/api/v1/nodes/node-10/status', {
    status: { conditions: [{ type: 'Ready', status: 'True' }] },
  });
  await completes(1430);
  expect(seen.started.length).toBe(NODES + 1);
});

test('a restart during the soak fails it', async () => {
  await want(1300);
  await says(/the canary on node-0 soaks/);
  const { metadata, status } = await podOn('node-0');
  const containerStatuses = status.containerStatuses.map((one) => ({ ...one, restartCount: 1 }));
  await cluster.api.patch(`${SYSTEM}/pods/${metadata.name}/status`, { status: { containerStatuses } });
  await says(/node node-0 did not stay ready: .* restarted.*It was rolled back/);
  expect(seen.started).toEqual(['node-0', 'node-0']);

  // Neither a pause nor a change that cannot wait lets the failed spec pass.
  await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': 'true' });
  await says(/^False RolledBack: .*Only certificates are maintained/);
  await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': null });
  await cluster.api.patch(FELIX, { spec: { healthPort: 9199 } });
  await says(/must roll now, since Felix's health port has moved.*but its spec has failed/);
  expect([seen.started.length, mtuOf(await cluster.template(NODE))]).toEqual([2, settled]);
  await want(settled);
  await completes(settled);
  expect((await podOn('node-9')).spec.containers[0].livenessProbe.httpGet.port).toBe(9199);
});

test('a change that takes the pod off nodes waits for a person, also after the DaemonSet was deleted', async () => {
  const calicoNodeDaemonSet = { spec: { template: { spec: { nodeSelector: { rack: 'r1' } } } } };
  await want(settled, {}, { calicoNodeDaemonSet });
  await says(/it would take the pod off 45 nodes at once/);
  await cluster.settle();
  expect([(await pods()).length, seen.mostDown]).toEqual([NODES, 0]);

  const [uid, template] = [await cluster.uid(NODE), await cluster.template(NODE)];
  await cluster.api.delete(NODE, { propagationPolicy: 'Orphan' });
  await expect.poll(async () => (await cluster.uid(NODE)) ?? uid).not.toBe(uid);
  await expect.poll(async () => (await cluster.api.get(NODE)).status.numberReady).toBe(NODES);
  await cluster.settle();
  expect([await cluster.template(NODE), (await cluster.api.get(NODE)).metadata.generation]).toEqual([template, 1]);
});

test('pods are replaced only in the window, whose hour follows daylight time', async () => {
  // The last Sunday of March, when Berlin's clocks go from 02:00 to 03:00.
  const year = new Date(clock.now()).getUTCFullYear() + Number(new Date(clock.now()).getUTCMonth() >= 2);
  const sunday = Date.UTC(year, 2, 31 - new Date(Date.UTC(year, 2, 31)).getUTCDay());
  const at = (hours: number) => new Date(sunday + hours * HOUR).toISOString().replace('.000', '');
  clock.set(sunday - 30 * HOUR);
  await cluster.available();
  const windows = [{ days: ['Sat', 'Sun'], start: '04:00', end: '04:30', timeZone: 'Europe/Berlin' }];
  await want(1440, { windows });
  await says(new RegExp(`0 of 50 nodes updated; the next window opens at ${at(-21)}`));
  expect([seen.started, await cniMtu()]).toEqual([[], settled]);

  clock.set(sunday - 21 * HOUR);
  await afterAnHour(/the canary on node-0 soaks/);
  await says(new RegExp(`1 of 50 nodes updated; the next window opens at ${at(2)}`));
  clock.set(sunday + 2 * HOUR - 1000);
  await cluster.settle();
  expect([seen.started, mtuOf(await cluster.template(NODE))]).toEqual([['node-0'], settled]);
  clock.advance(1000);
  await completes(1440);
});
