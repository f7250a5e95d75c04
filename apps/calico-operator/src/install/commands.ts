/** The flags that do one job and exit, such as `-print-images` and `-pre-delete`. */
import { setTimeout as delay } from 'node:timers/promises';
import { field, isList, parseEnvironment, readDocuments, toYaml, UsageError, valueAt } from '@operators/core';
import type { Client, Operator, ResourceType } from '@operators/core';
import { APIServer } from '../api/api-server.ts';
import { calicoCrds } from '../api/calico-crds/index.ts';
import { OWN_KINDS, ownCrd } from '../api/crds.ts';
import { Goldmane } from '../api/goldmane.ts';
import { Installation } from '../api/installation.ts';
import { Whisker } from '../api/whisker.ts';
import { defaultImages } from '../common/installation/images.ts';
import { requireRelease } from '../common/installation/versions.ts';
import { environment } from '../config.ts';
import { bootstrapCrds } from '../controllers/crds/bootstrap.ts';
import { DEFAULT } from '../names.ts';
import { DEFAULT_RELEASE, type Release, UPSTREAM_VERSION } from '../release.ts';

const PRE_DELETE_MS = 5 * 60_000;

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

type Flags = Parameters<NonNullable<Operator['shortcut']>>[0];

function namedRelease(flags: Flags): Release | undefined {
  const named = flags['calico-version'];
  if (!named) return undefined;
  if (flags['print-images'] === undefined && flags['print-calico-crds'] === undefined && !flags['bootstrap-crds'])
    throw new UsageError(
      '-calico-version goes with -print-images, -print-calico-crds or -bootstrap-crds; to install a release, set spec.version',
    );
  return requireRelease(String(named), '-calico-version');
}

async function textToPrint(flags: Flags): Promise<string | undefined> {
  const { 'print-images': images, 'print-calico-crds': prefix } = flags;
  if (flags.version) return `Operator: ${UPSTREAM_VERSION}\nCalico: ${DEFAULT_RELEASE.version}\n`;
  const release = namedRelease(flags) ?? DEFAULT_RELEASE;
  if (typeof images === 'string') {
    if (!/^list(calico)?$/i.test(images)) throw new UsageError('-print-images takes "list"');
    return `${defaultImages(release).join('\n')}\n`;
  }
  if (typeof prefix !== 'string') return undefined;
  const crds = [...OWN_KINDS.map(ownCrd), ...(await calicoCrds(release.line.name))].filter(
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

  const bootstrap = (client: Client): Promise<void> =>
    bootstrapCrds(client, parseEnvironment(environment, env), namedRelease(flags)?.line.name, print);
  const task = flags['pre-delete'] ? preDelete : flags['bootstrap-crds'] ? bootstrap : undefined;
  if (!task) return undefined;
  const client = await connect();
  await task(client).finally(() => client.close());
  return 0;
};
