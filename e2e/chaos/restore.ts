/** An installation is lost, and comes back from a backup one object at a time. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { conditionOf, type Random, waitFor } from '@operators/testing';
import { inVeleroOrder, type Manner, restoreObject, type Saved } from './backup.ts';
import { freshInstall } from './installed.ts';
import type { Rig } from './rig.ts';
import { type Run, secondsSince } from './scenario.ts';
import { certificateOf, holdsCa, type Objects, type State } from './state.ts';

/** `start` starts the operator. `pause` gives it time to do harm, and then checks that it does not claim to be ready. */
type Step = Saved | 'start' | 'pause';

interface Order extends Manner {
  name: string;
  /** `rest` is shuffled, and comes without the CRDs and namespaces, which nothing can precede. */
  steps(parts: { resources: Saved[]; rest: Saved[] }, random: Random): Step[];
}

const isFoundation = ({ kind }: Saved): boolean => kind === 'CustomResourceDefinition' || kind === 'Namespace';
const isWorkload = ({ kind }: Saved): boolean => kind === 'Deployment' || kind === 'DaemonSet';

/** The operator and the resources come first, and the objects of these kinds long after the others. */
function withLate(...kinds: string[]): Order['steps'] {
  return ({ resources, rest }) => {
    const late = rest.filter(({ kind = '' }) => kinds.includes(kind));
    const early = rest.filter((object) => !late.includes(object));
    return ['start', ...resources, ...early, ...(late.length > 0 ? ['pause' as const, ...late] : [])];
  };
}

const anyhow: Order['steps'] = ({ resources, rest }, random) => random.shuffle<Step>(['start', ...resources, ...rest]);

const SECRETS_LAST: Order = { name: 'Secrets and pools last', steps: withLate('Secret', 'IPPool', 'KubeVirt') };
const ORDERS: Order[] = [
  SECRETS_LAST,
  {
    name: "Velero's order",
    velero: true,
    steps: ({ resources, rest }) => ['start', ...inVeleroOrder([...resources, ...rest])],
  },
  { name: 'workloads last', velero: true, steps: withLate('Deployment', 'DaemonSet') },
  { name: 'resources last', steps: ({ resources, rest }) => ['start', ...rest, ...resources] },
  { name: 'operator last', steps: ({ resources, rest }) => [...rest, ...resources, 'start'] },
  { name: 'shuffled', steps: anyhow },
  { name: 'shuffled, by Velero', velero: true, steps: anyhow },
  { name: 'shuffled, with stale owners', staleOwners: true, steps: anyhow },
];

async function lose(rig: Rig, backup: readonly Saved[]): Promise<void> {
  const { api } = rig.plane;
  await rig.reset();
  const crds = backup.filter(({ kind }) => kind === 'CustomResourceDefinition');
  for (const { path } of crds) await api.delete(path);
  for (const { path } of crds) await waitFor(`${path} to go`, async () => !(await api.get(path)));
}

async function assertPreviewRestartsNothing(rig: Rig): Promise<void> {
  const { stdout } = await rig.installed.cli(['diff']);
  // Goldmane's new address is a real change.
  if (/\(restarts \d/.test(stdout) && !stdout.includes('hostAliases'))
    throw new Error(`diff foresees a restart:\n${stdout}`);
}

/** Returns the UID of each object that was put back, by its path. */
async function putBack(rig: Rig, steps: readonly Step[], manner: Manner): Promise<Map<string, string | undefined>> {
  const { api } = rig.plane;
  const uids = new Map<string, string | undefined>();
  const put = async (saved: Saved): Promise<unknown> => uids.set(saved.path, await restoreObject(api, saved, manner));
  const refused: Saved[] = [];
  for (const step of steps) {
    if (step === 'start') {
      if (step === steps.at(-1)) await assertPreviewRestartsNothing(rig);
      await rig.run();
    } else if (step === 'pause') {
      await sleep(2000);
      const ready = conditionOf(await api.get(rig.primary.path), 'Ready');
      // A second process, such as a webhook, has no say in its resource's status.
      if (ready?.status === 'True' && !rig.subject.start) throw new Error('It is ready before its objects are back');
    } else await put(step).catch(() => refused.push(step));
  }
  // A webhook that is not up yet refuses its resource, and people then run the restore again.
  for (const saved of refused)
    await waitFor(`${saved.path} to be admitted`, () => put(saved).catch(() => undefined), { intervalMs: 200 });
  return uids;
}

/** What the restore could not put back, and what the operator replaced or changed afterwards. */
function losses(rig: Rig, backup: Objects, uids: ReadonlyMap<string, string | undefined>, now: Objects): string[] {
  return [...backup].flatMap(([id, saved]) => {
    const [object, uid] = [now.get(id), uids.get(saved.path)];
    // With no Installation yet, Calico's operator takes back what it had reported.
    if (rig.subject.statusKinds?.includes(saved.kind ?? '')) return [];
    if (!uid) return holdsCa(saved) || isWorkload(saved) || saved.kind === 'IPPool' ? [`${id} was made anew`] : [];
    if (object?.metadata.uid !== uid) return [`${id} was deleted`];
    // A Service gets a new address, which calico-node has to learn of Goldmane.
    if (saved.kind === 'Service' || JSON.stringify(saved.spec ?? {}).includes('"hostAliases"')) return [];
    if (isWorkload(saved) && object.metadata.generation !== 1) return [`${id} was restarted`];
    return isDeepStrictEqual([object.spec, object.data], [saved.spec, saved.data]) ? [] : [`${id} was changed`];
  });
}

/** Whoever restored an object owns the server's defaults in it, and a new process must not take those for drift. */
async function assertNoDrift(rig: Rig, state: State): Promise<void> {
  await rig.kill();
  const since = Date.now();
  await rig.run();
  const [diff] = await Promise.all([rig.installed.cli(['diff']), sleep(1500)]);
  await rig.converge({ state });
  const writes = rig.writes(since).map(({ method, path }) => `${method} ${path}`);
  if (writes.length > 0) throw new Error(`A restart wrote:\n  ${writes.join('\n  ')}`);
  if (diff.code !== 0) throw new Error(`diff is not empty:\n${diff.stdout}${diff.stderr}`);
}

async function assertRenews(rig: Rig, backup: Objects): Promise<void> {
  const { certificates } = rig.subject;
  if (!certificates) return;
  await rig.plane.api.patch(rig.primary.path, { metadata: { annotations: { [certificates.renewal]: 'restored' } } });
  const ids = Object.keys(certificates.trustedBy).map((name) => `Secret ${name}`);
  const kept = (now: Objects): string[] =>
    ids.filter((id) => certificateOf(now.get(id)) === certificateOf(backup.get(id)));
  await rig.converge({ also: (now) => kept(now).map((id) => `${id} was not renewed`) });
}

export async function restore({ rig, random, sample, report }: Run): Promise<void> {
  const { plane } = rig;
  const { state, objects } = await freshInstall(rig);
  const backup = [...objects.values()].sort((a, b) => a.path.localeCompare(b.path));
  const resources = backup.filter((object) => rig.isResource(object));
  const rest = backup.filter((object) => !rig.isResource(object) && !isFoundation(object));
  const timeoutMs = sample ? 120_000 : 60_000;

  for (const order of sample ? [SECRETS_LAST] : ORDERS) {
    await lose(rig, backup);
    // The collector deletes an object with a stale owner within milliseconds, which no operator can forestall.
    if (order.staleOwners) await plane.stopControllers();
    const steps = [...backup.filter(isFoundation), ...order.steps({ resources, rest: random.shuffle(rest) }, random)];
    const uids = await putBack(rig, steps, order);
    const start = Date.now();
    if (order.staleOwners)
      await waitFor('the owners to be renewed', async () => !hasStaleOwners(objects, await rig.objects()));
    // The collector must learn of the new CRDs, or the next uninstall would wait for it.
    await plane.restartControllers();
    await rig.converge({ state, also: (now) => losses(rig, objects, uids, now), timeoutMs });
    report(`${order.name}: ${backup.length} objects, resumed ${secondsSince(start)} after the last`);
    await assertNoDrift(rig, state);
  }
  await assertRenews(rig, objects);
}

function hasStaleOwners(backup: Objects, now: Objects): boolean {
  const gone = new Set([...backup.values()].map(({ metadata }) => metadata.uid));
  for (const { metadata } of now.values()) gone.delete(metadata.uid);
  const owners = [...now.values()].flatMap(({ metadata }) => (metadata.ownerReferences ?? []) as { uid: string }[]);
  return owners.some(({ uid }) => gone.has(uid));
}
