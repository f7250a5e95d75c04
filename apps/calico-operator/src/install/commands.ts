/** The flags that do one job and exit, such as `-print-images` and `-pre-delete`. */
import { setTimeout as delay } from 'node:timers/promises';
import { Cache, createLogger, directView } from '@operators/core';
import { field, isList, parseEnvironment, readDocuments, toYaml, UsageError, valueAt } from '@operators/core';
import type { Client, Environment, Operator, ResourceType } from '@operators/core';
import { ADMISSION, MUTATING_VERSIONS } from '../api/admission.ts';
import { APIServer } from '../api/api-server.ts';
import { calicoCrds } from '../api/calico-crds/index.ts';
import { type ApiGroup, STORAGE, V3 } from '../api/calico.ts';
import { OWN_KINDS, ownCrd } from '../api/crds.ts';
import { Goldmane } from '../api/goldmane.ts';
import { Installation } from '../api/installation.ts';
import { Whisker } from '../api/whisker.ts';
import { defaultImages } from '../common/installation/images.ts';
import { requireRelease } from '../common/installation/versions.ts';
import { environment } from '../config.ts';
import { bootstrapAdmission } from '../controllers/admission/bootstrap.ts';
import { admissionObjects } from '../controllers/admission/render.ts';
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

/** No cluster is asked, so the group is the old one unless the flag or the operator's variable names the other. */
function groupToPrint(flags: Flags, env: Environment, { line }: Release): ApiGroup {
  const named = flags['calico-api-group'];
  if (named !== undefined && named !== STORAGE && named !== V3)
    throw new UsageError(`-calico-api-group takes ${STORAGE} or ${V3}`);
  if ((named ?? parseEnvironment(environment, env).apiGroup) !== V3) return STORAGE;
  if (line.abilities.includes('v3 CRDs')) return V3;
  throw new UsageError(`Calico ${line.name} has no CRDs in ${V3}; name a later release with -calico-version`);
}

function admissionPolicies(version: string): Promise<string> {
  if (MUTATING_VERSIONS.includes(version)) return toYaml(admissionObjects(`${ADMISSION}/${version}`));
  throw new UsageError(
    `-print-admission-policies takes the version in which your cluster serves MutatingAdmissionPolicy: ${MUTATING_VERSIONS.join(', ')}`,
  );
}

async function textToPrint(flags: Flags, env: Environment): Promise<string | undefined> {
  const { 'print-images': images, 'print-calico-crds': prefix, 'print-admission-policies': policies } = flags;
  if (flags['calico-api-group'] !== undefined && prefix === undefined)
    throw new UsageError(
      '-calico-api-group goes with -print-calico-crds; anything else follows the mode of the cluster',
    );
  if (flags.version) return `Operator: ${UPSTREAM_VERSION}\nCalico: ${DEFAULT_RELEASE.version}\n`;
  const release = namedRelease(flags) ?? DEFAULT_RELEASE;
  if (typeof images === 'string') {
    if (!/^list(calico)?$/i.test(images)) throw new UsageError('-print-images takes "list"');
    return `${defaultImages(release).join('\n')}\n`;
  }
  if (typeof policies === 'string') return admissionPolicies(policies);
  if (typeof prefix !== 'string') return undefined;
  const crds = [
    ...OWN_KINDS.map(ownCrd),
    ...(await calicoCrds(release.line.name, groupToPrint(flags, env, release))),
  ].filter(({ metadata, spec }) => prefix === 'all' || prefix === spec.group || metadata.name.startsWith(prefix));
  if (crds.length === 0)
    throw new UsageError(`-print-calico-crds: no CRD's name starts with ${JSON.stringify(prefix)}`);
  return toYaml(crds);
}

export const shortcut: NonNullable<Operator['shortcut']> = async (flags, { env, print, connect }) => {
  const refused = ['print-enterprise-crds', 'aws-sg-setup'].find((name) => flags[name]);
  if (refused) throw new UsageError(`-${refused} is not supported; run tigera/operator for it`);
  if (String(flags.variant).toLowerCase() !== 'calico')
    throw new UsageError(`-variant ${String(flags.variant)} is not supported yet; use Calico`);
  const text = await textToPrint(flags, env);
  if (text !== undefined) {
    print(text);
    return 0;
  }
  const kubeconfig = flags['url-only-kubeconfig'];
  if (typeof kubeconfig === 'string' && kubeconfig !== '') Object.assign(env, await serverVariables(kubeconfig));

  const bootstrap = async (client: Client): Promise<void> => {
    const say = (message: string): void => print(`${message}\n`);
    const view = directView(new Cache({ client, log: createLogger('silent'), once: true }));
    const tools = { view, writer: client, log: { info: say, warn: say } };
    const group = await bootstrapCrds(tools, parseEnvironment(environment, env), namedRelease(flags)?.line);
    if (group === V3) await bootstrapAdmission(client, view, say);
  };
  const task = flags['pre-delete'] ? preDelete : flags['bootstrap-crds'] ? bootstrap : undefined;
  if (!task) return undefined;
  const client = await connect();
  await task(client).finally(() => client.close());
  return 0;
};
