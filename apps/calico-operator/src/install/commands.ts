/** The flags that do one job and exit, such as `-print-images` and `-pre-delete`. */
import { setTimeout as delay } from 'node:timers/promises';
import { CustomResourceDefinition, field, isList, readDocuments, toYaml, UsageError, valueAt } from '@operators/core';
import type { Client, Operator, ResourceType } from '@operators/core';
import { APIServer } from '../api/api-server.ts';
import { calicoCrds } from '../api/calico-crds/index.ts';
import { OWN_KINDS, ownCrd } from '../api/crds.ts';
import { Goldmane } from '../api/goldmane.ts';
import { Installation } from '../api/installation.ts';
import { Whisker } from '../api/whisker.ts';
import { resolveImages } from '../common/installation/images.ts';
import { requireRelease } from '../common/installation/versions.ts';
import { DEFAULT } from '../names.ts';
import { ADDON_IMAGES, CORE_IMAGES, DEFAULT_RELEASE, UPSTREAM_VERSION } from '../release.ts';

const PRE_DELETE_MS = 5 * 60_000;

async function bootstrapCrds(client: Client): Promise<void> {
  const own = OWN_KINDS.map(ownCrd);
  for (const crd of [...own, ...(await calicoCrds('v3.32'))]) {
    const live = await client.get(CustomResourceDefinition, crd.metadata);
    if (!live) await client.create(CustomResourceDefinition, crd);
    else if (own.includes(crd))
      await client.update(CustomResourceDefinition, { ...live, spec: { ...live.spec, versions: crd.spec.versions } });
  }
}

async function preDelete(client: Client): Promise<void> {
  const types: ResourceType[] = [Whisker, Goldmane, APIServer, Installation];
  for (const deadline = Date.now() + PRE_DELETE_MS; ;) {
    const left = [];
    for (const type of types) {
      const live = await client.get(type, { name: DEFAULT });
      if (live && (live.metadata.deletionTimestamp !== undefined || (await client.delete(type, live))))
        left.push(type.kind);
    }
    if (left.length === 0) return;
    if (Date.now() > deadline)
      throw new UsageError(`${left.join(', ')} "${DEFAULT}" did not go within 5 minutes; see kubectl get tigerastatus`);
    await delay(1000);
  }
}

async function serverVariables(file: string): Promise<Record<string, string>> {
  const [kubeconfig] = await readDocuments(file);
  const entries = (key: string): unknown[] => [field(kubeconfig, key)].filter(isList).flat();
  const named = (key: string, name: unknown): unknown => entries(key).find((entry) => field(entry, 'name') === name);
  const cluster = named(
    'clusters',
    valueAt(named('contexts', field(kubeconfig, 'current-context')), ['context', 'cluster']),
  );
  const server = URL.parse(String(valueAt(cluster, ['cluster', 'server'])));
  if (!server) throw new UsageError(`${file}: its current context names no cluster with a server`);
  return {
    KUBERNETES_SERVICE_HOST: server.hostname.replace(/^\[|\]$/g, ''),
    KUBERNETES_SERVICE_PORT: server.port || '443',
  };
}

async function textToPrint(flags: Parameters<NonNullable<Operator['shortcut']>>[0]): Promise<string | undefined> {
  const { 'print-images': images, 'print-calico-crds': prefix } = flags;
  if (flags.version) return `Operator: ${UPSTREAM_VERSION}\nCalico: ${DEFAULT_RELEASE.version}\n`;
  const named = flags['calico-version'];
  if (named && images === undefined && prefix === undefined)
    throw new UsageError(
      '-calico-version goes with -print-images or -print-calico-crds; to install a release, set spec.version',
    );
  const release = named ? requireRelease(String(named), '-calico-version') : DEFAULT_RELEASE;
  if (typeof images === 'string') {
    if (!/^list(calico)?$/i.test(images)) throw new UsageError('-print-images takes "list"');
    return [...CORE_IMAGES, ...ADDON_IMAGES].map((name) => `${resolveImages({}, [], release).of(name)}\n`).join('');
  }
  if (typeof prefix !== 'string') return undefined;
  const crds = [...OWN_KINDS.map(ownCrd), ...(await calicoCrds('v3.32'))].filter(
    ({ metadata }) => prefix === 'all' || metadata.name.startsWith(prefix),
  );
  if (crds.length === 0)
    throw new UsageError(`-print-calico-crds: no CRD's name starts with ${JSON.stringify(prefix)}`);
  return toYaml(crds);
}

export const shortcut: NonNullable<Operator['shortcut']> = async (flags, { env, print, connect }) => {
  const refused = ['print-enterprise-crds', 'aws-sg-setup'].find((name) => flags[name]);
  if (refused) throw new UsageError(`-${refused} is not supported; run tigera/operator for it`);
  if (String(flags.variant).toLowerCase() !== 'calico')
    throw new UsageError(`-variant ${String(flags.variant)} is not supported yet; use Calico`);
  const text = await textToPrint(flags);
  if (text !== undefined) {
    print(text);
    return 0;
  }
  const kubeconfig = flags['url-only-kubeconfig'];
  if (typeof kubeconfig === 'string' && kubeconfig !== '') Object.assign(env, await serverVariables(kubeconfig));

  const task = flags['pre-delete'] ? preDelete : flags['bootstrap-crds'] ? bootstrapCrds : undefined;
  if (!task) return undefined;
  const client = await connect();
  await task(client).finally(() => client.close());
  return 0;
};
