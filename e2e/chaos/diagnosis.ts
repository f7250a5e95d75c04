/** For each way of breaking an installation, `status` names the cause, and following its advice mends it. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { leaks, unpack } from '../src/bundle.ts';
import { readOnlyKubeconfig } from '../src/reader.ts';
import type { Breakage } from './breakages/breakage.ts';
import { CALICO_BREAKAGES, CALICO_OPENSHIFT_BREAKAGES } from './breakages/calico.ts';
import { CDI_BREAKAGES } from './breakages/cdi.ts';
import { HCO_BREAKAGES } from './breakages/hco.ts';
import { settledInstall } from './installed.ts';
import type { Rig } from './rig.ts';
import { type Run, secondsSince } from './scenario.ts';

const BREAKAGES: Partial<Record<string, readonly Breakage[]>> = {
  cdi: CDI_BREAKAGES,
  calico: CALICO_BREAKAGES,
  'calico-openshift': CALICO_OPENSHIFT_BREAKAGES,
  hco: HCO_BREAKAGES,
};
const KEY_OR_TOKEN = /BEGIN [A-Z ]*PRIVATE KEY|eyJ[\w-]+\.eyJ[\w-]+\./;
const PLANTED_LINES = ['first=correct-horse', 'second=battery-staple'];
const PLANTED_TOKEN = ['{"alg":"none"}', '{"sub":"planted"}', 'signature']
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.');
const PATIENCE_MS = 90_000;

interface Blocker {
  message: string;
  remedy: string;
}

/** Runs `status` until it exits with `code` and its blocker is as wanted. */
async function statusUntil(
  rig: Rig,
  kubeconfig: string,
  code: number,
  wanted: (blocker: Blocker) => boolean,
): Promise<Blocker> {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    const result = await rig.installed.cli(['status', '-o', 'json'], { env: { KUBECONFIG: kubeconfig } });
    const { blocker = { message: result.stderr, remedy: '' } } = JSON.parse(result.stdout || '{}') as {
      blocker?: Blocker;
    };
    if (result.code === code && wanted(blocker)) return blocker;
    if (Date.now() > deadline)
      throw new Error(`status exits with ${String(result.code)} and says: ${blocker.message} ${blocker.remedy}`);
    await sleep(500);
  }
}

/** Runs the advice's last command, which is kubectl, or the operator's own command piped into kubectl. */
async function follow({ plane, installed }: Rig, remedy: string): Promise<void> {
  const command = [...remedy.matchAll(/`([^`]+)`/g)].at(-1)?.[1] ?? '';
  const stages = command.split(' | ').map((stage) =>
    stage
      .split(' ')
      .slice(1)
      .map((word) => word.replace(/^'(.*)'$/, '$1')),
  );
  const [kubectl = [], source] = stages.reverse();
  const input = plane.sandbox.newPath('piped.yaml');
  if (source) writeFileSync(input, (await installed.cli(source)).stdout);
  await plane.kubectl(...kubectl.map((word) => (word === '-' ? input : word)));
}

/** Leaves a Secret's lines and a token where a bundle will find them. Gives the paths of what it made. */
async function plant({ plane: { api }, installed }: Rig): Promise<string[]> {
  const namespace = installed.manifests.find(({ kind }) => kind === 'Deployment')?.metadata.namespace ?? '';
  const [name, base] = ['planted', `/api/v1/namespaces/${namespace}`];
  const shown = [...PLANTED_LINES, PLANTED_TOKEN].map((secret) => `10:00 ${secret}`).join('\n');
  await api.create(`${base}/secrets`, { metadata: { name }, stringData: { config: PLANTED_LINES.join('\n') } });
  await api.create(`${base}/events`, {
    metadata: { name, annotations: { note: `planted-annotation ${shown}` } },
    involvedObject: { apiVersion: 'v1', kind: 'Secret', namespace, name },
    type: 'Normal',
    reason: 'Planted',
    message: `planted-message ${shown}`,
  });
  return [`${base}/secrets/${name}`, `${base}/events/${name}`];
}

/** The bundle must hold the blocker, and no Secret's value, key or token. */
async function searchBundle(rig: Rig, kubeconfig: string): Promise<void> {
  const { plane, installed } = rig;
  const planted = await plant(rig);
  const folder = plane.sandbox.newPath('bundle');
  mkdirSync(folder);
  const archive = join(folder, 'report.tar.gz');
  const { code, stderr } = await installed.cli(['status', '--bundle', archive], { env: { KUBECONFIG: kubeconfig } });
  if (code !== 1) throw new Error(`status --bundle exits with ${String(code)}: ${stderr}`);
  const files = await unpack(archive);
  if (!files['status.json']?.includes('"remedy"')) throw new Error('The bundle lacks the blocker');
  for (const mark of ['planted-annotation', 'planted-message'])
    if (!files['objects/Event.yaml']?.includes(mark)) throw new Error(`The bundle lacks ${mark}`);

  const tokens = [kubeconfig, plane.kubeconfig, installed.kubeconfig].flatMap(
    (file) => /token"?: *"?([^"\s]+)/.exec(readFileSync(file, 'utf8'))?.[1] ?? [],
  );
  if (tokens.length === 0) throw new Error('No kubeconfig has a token to search for');
  const found = [
    ...leaks(files, await plane.api.list('/api/v1/secrets')),
    ...Object.entries(files)
      .filter(([, text]) => KEY_OR_TOKEN.test(text) || [...tokens, ...PLANTED_LINES].some((one) => text.includes(one)))
      .map(([file]) => `${file} shows a key, a token or a planted line`),
  ];
  if (found.length > 0) throw new Error(`In the bundle, ${found.join('; ')}`);
  for (const path of planted) await plane.api.delete(path);
}

export async function diagnosis({ rig, sample, report }: Run): Promise<void> {
  const breakages = BREAKAGES[rig.subject.name]?.filter(({ sampled }) => sampled === true || !sample);
  if (!breakages) {
    report('it has no table of breakages');
    return;
  }
  await settledInstall(rig);
  const reader = await readOnlyKubeconfig(rig.plane);
  const untilClear = (): Promise<unknown> => statusUntil(rig, reader, 0, () => true);
  await untilClear();
  for (const breakage of breakages) {
    const { name, cause, advice } = breakage;
    const start = Date.now();
    try {
      const mend = await breakage.inflict(rig);
      const { remedy } = await statusUntil(rig, reader, 1, (one) => cause.test(one.message) && advice.test(one.remedy));
      await searchBundle(rig, reader);
      await (mend ? mend() : follow(rig, remedy));
      await untilClear();
      await rig.converge();
    } catch (error) {
      throw new Error(`When ${name}: ${(error as Error).message}`, { cause: error });
    }
    report(`${name}: named and mended in ${secondsSince(start)}`);
  }
}
