/** What the API server would store of a user's object: the merge, then defaults, then admission. */
import { randomUUID } from 'node:crypto';
import type { Client } from '../../client/client.ts';
import { hasCode } from '../../client/errors.ts';
import { apiPath } from '../../client/scope.ts';
import { structuralSchema } from '../../crd/schema.ts';
import { OperatorError } from '../../errors.ts';
import { validate } from '../../input/validate.ts';
import { copy, equal, field, isList, isObject } from '../../object/json.ts';
import { CustomResourceDefinition, MutatingWebhookConfiguration } from '../../object/kinds.ts';
import { crdName, groupOf, isType, secretData } from '../../object/meta.ts';
import type { KubeObject, ResourceType, StringMap } from '../../object/types.ts';
import type { Operator } from '../../runtime/operator.ts';
import { blaming, type Input, withoutNulls } from '../resources.ts';
import { asApplied } from './applied.ts';
import type { ApplyFlags } from './appliers.ts';
import type { Stated } from './overlay.ts';
import type { Trial } from './trial.ts';

interface Setting {
  operator: Operator;
  client: Client;
  flags: ApplyFlags;
  trial: Trial | undefined;
  /** All that the files hold. */
  objects: readonly KubeObject[];
}

/** The value with the defaults of its OpenAPI schema. */
function defaulted(value: unknown, schema: unknown): unknown {
  if (schema === undefined) return value;
  if (isList(value)) return value.map((item) => defaulted(item, field(schema, 'items')));
  if (!isObject(value)) return value;
  const properties = field(schema, 'properties') ?? {};
  const entries = [...new Set([...Object.keys(value), ...Object.keys(properties)])].map((key) => {
    const inner = field(properties, key) ?? field(schema, 'additionalProperties');
    return [key, defaulted(field(value, key) ?? field(inner, 'default'), inner)] as const;
  });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** A preview can do without what its user may not read. */
async function ifAllowed<T>(read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    if (hasCode(error, 403)) return undefined;
    throw error;
  }
}

/** The CRD in the files comes first, then the cluster's, which may be upstream's. */
async function crdOf(setting: Setting, type: ResourceType): Promise<CustomResourceDefinition | undefined> {
  if (type.builtIn) return undefined;
  const name = crdName(type);
  const stated = setting.objects.find((one) => isType(one, CustomResourceDefinition) && one.metadata.name === name);
  return (
    (stated as CustomResourceDefinition | undefined) ??
    ifAllowed(setting.client.get(CustomResourceDefinition, { name }))
  );
}

/** OLM makes up the names of webhook configurations, so they are known by their rules. */
async function hasWebhook({ client, objects }: Setting, type: ResourceType): Promise<boolean> {
  const live = await ifAllowed(client.list(MutatingWebhookConfiguration, {}));
  if (!live) return true;
  return [...live.items, ...objects.filter((one) => isType(one, MutatingWebhookConfiguration))]
    .flatMap(({ webhooks }) => (isList(webhooks) ? webhooks : []))
    .flatMap((webhook) => field(webhook, 'rules') ?? [])
    .some((rule) => {
      const names = (key: string): unknown[] => [field(rule, key)].flat();
      return names('apiGroups').includes(groupOf(type.apiVersion)) && names('resources').includes(type.plural);
    });
}

async function store(
  setting: Setting,
  type: ResourceType,
  written: KubeObject,
  live: KubeObject | undefined,
): Promise<KubeObject> {
  const { operator, client, flags } = setting;
  const { apiVersion, metadata: at } = written;
  const schema = Object.hasOwn(operator.schemas, type.kind) ? operator.schemas[type.kind] : undefined;
  const crd = await crdOf(setting, type);
  const withDefaults = (object: KubeObject): KubeObject => {
    const version = crd?.spec.versions.find(({ name }) => object.apiVersion.endsWith(`/${name}`));
    const ours = schema && object.apiVersion === type.apiVersion ? structuralSchema(schema) : undefined;
    return defaulted(withoutNulls(object), version?.schema?.openAPIV3Schema ?? ours) as KubeObject;
  };
  const reconciled = (object: KubeObject): KubeObject => withDefaults(operator.convert?.(object) ?? object);

  // The merge and admission take place in the file's version of the API.
  const base = live && apiVersion !== type.apiVersion ? await client.get({ ...type, apiVersion }, at) : live;
  const merged = withDefaults(
    live && !base
      ? asApplied(reconciled(withDefaults(written)), live, flags)
      : asApplied(written, base, flags, type.builtIn),
  );
  const admission = schema && operator.admission && (await hasWebhook(setting, type)) ? operator.admission : undefined;
  const sent = { ...merged, status: live?.status };
  const { stringData, status, metadata, ...content } = reconciled(admission?.mutate(sent, live) ?? sent);
  if (schema) validate(schema, content);
  if (isObject(stringData)) content.data = { ...(content.data as object), ...secretData(stringData as StringMap) };
  const { labels, annotations, finalizers, ownerReferences } = metadata;
  const stored = copy({
    ...content,
    status: live?.status,
    metadata: {
      name: at.name,
      namespace: type.namespaced ? at.namespace : undefined,
      uid: randomUUID(),
      ...live?.metadata,
      generation: (live?.metadata.generation ?? 0) + Number(!live || !equal(live.spec, content.spec)),
      labels,
      annotations,
      ...(live && { finalizers, ownerReferences }),
    },
  });
  admission?.validate(stored, live);
  const refusal = await setting.trial?.(type, stored, live);
  if (refusal) throw new OperatorError('Refused', refusal.message);
  return stored;
}

/** The objects of a user's files, for an overlay. One that names no namespace is in `namespace`. */
export function statedIn(input: Input, namespace: string, given: Omit<Setting, 'objects'>): Stated[] {
  const setting = { ...given, objects: [...input.sources.keys()] };
  return [...input.sources].map(([checked, file]) => {
    const metadata = { namespace, ...checked.metadata };
    const raw = input.written?.get(checked) ?? checked;
    const written = { ...raw, metadata: { ...raw.metadata, namespace: metadata.namespace } };
    return {
      object: { ...checked, metadata },
      over: (type, live) =>
        blaming(file, `${checked.kind} ${metadata.name}`, () => store(setting, type, written, live)),
    };
  });
}

/** The type as discovery gives it; `undefined` for a kind that is not served. */
export async function servedType(client: Client, { apiVersion, kind }: KubeObject): Promise<ResourceType | undefined> {
  const { resources = [] } = await client
    .call<{ resources?: { name: string; kind: string; namespaced: boolean }[] }>('GET', apiPath(apiVersion))
    .catch((error: unknown) => {
      if (hasCode(error, 404)) return { resources: [] };
      throw error;
    });
  const found = resources.find((one) => one.kind === kind && !one.name.includes('/'));
  if (!found) return undefined;
  const type = { apiVersion, kind, plural: found.name, namespaced: found.namespaced };
  const group = groupOf(apiVersion);
  // Some groups under k8s.io, such as the Gateway API's, come from CRDs.
  const builtIn = group.endsWith('.k8s.io')
    ? !(await ifAllowed(client.get(CustomResourceDefinition, { name: crdName(type) })))
    : !group.includes('.');
  return { ...type, builtIn };
}

/** Puts the objects that no pass has read to the same trial as the others. Throws the first refusal. */
export async function tryUnread(client: Client, unread: readonly Stated[]): Promise<void> {
  for (const ofKind of Map.groupBy(unread, ({ object }) => `${object.apiVersion} ${object.kind}`).values()) {
    const type = ofKind[0] && (await servedType(client, ofKind[0].object));
    if (!type) continue;
    for (const stated of ofKind) await stated.over(type, await client.get(type, stated.object.metadata));
  }
}
