import type { KubeObject, Locator, ObjectRef, OwnerReference, ResourceType } from './types.ts';

/** The API group of an `apiVersion`; empty for the core group. */
export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

export function crdName({ apiVersion, plural }: ResourceType): string {
  return `${plural}.${groupOf(apiVersion)}`;
}

export function refOf({ apiVersion, kind, metadata: { name, namespace } }: KubeObject): ObjectRef {
  return namespace === undefined ? { apiVersion, kind, name } : { apiVersion, kind, name, namespace };
}

export function refTo({ apiVersion, kind, namespaced }: ResourceType, { name, namespace }: Locator): ObjectRef {
  return namespaced ? { apiVersion, kind, name, namespace } : { apiVersion, kind, name };
}

/** Tells objects of one type apart: `namespace/name`, or `name`. */
export function keyOf({ name, namespace }: Locator): string {
  return namespace ? `${namespace}/${name}` : name;
}

/** The order in which a view lists objects. */
export function byKey(a: KubeObject, b: KubeObject): number {
  return keyOf(a.metadata) < keyOf(b.metadata) ? -1 : 1;
}

/** Tells objects of all types apart. */
export function idOf(ref: ObjectRef): string {
  return `${groupOf(ref.apiVersion)}/${ref.kind}/${keyOf(ref)}`;
}

/** How messages name an object: `Deployment cdi/cdi-apiserver`. */
export function describe(ref: ObjectRef): string {
  return `${ref.kind} ${keyOf(ref)}`;
}

export function isType<T extends KubeObject>(object: KubeObject, type: ResourceType<T>): object is T {
  return object.kind === type.kind && object.apiVersion === type.apiVersion;
}

/** The `apiVersion` and `kind` to spread into a new object. */
export function typeMeta({ apiVersion, kind }: ResourceType): { apiVersion: string; kind: string } {
  return { apiVersion, kind };
}

export function isTerminating(object: KubeObject): boolean {
  return object.metadata.deletionTimestamp !== undefined;
}

export function hasFinalizer(object: KubeObject | undefined, finalizer: string): boolean {
  return object?.metadata.finalizers?.includes(finalizer) ?? false;
}

/** Adds or removes one finalizer, in place. */
export function setFinalizer({ metadata }: KubeObject, finalizer: string, present: boolean): void {
  const others = metadata.finalizers?.filter((name) => name !== finalizer) ?? [];
  metadata.finalizers = present ? [...others, finalizer] : others;
}

/** An object cut down to what tells it apart. As a watch's `trim`, it keeps memory small. */
export function identityOf({ apiVersion, kind, metadata }: KubeObject): KubeObject {
  const { name, namespace, uid, resourceVersion } = metadata;
  return { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } };
}

export function controllerOf(object: KubeObject): OwnerReference | undefined {
  return object.metadata.ownerReferences?.find((owner) => owner.controller);
}

export function isControlledBy(object: KubeObject, owner: KubeObject): boolean {
  const controller = controllerOf(object);
  return controller !== undefined && controller.uid === owner.metadata.uid;
}

export function controllerReference({ apiVersion, kind, metadata }: KubeObject): OwnerReference {
  return { apiVersion, kind, name: metadata.name, uid: metadata.uid ?? '', controller: true, blockOwnerDeletion: true };
}

/** Orders two resource versions of one type. They are decimal numbers that may pass 2^53. */
export function isNewer(version: string | undefined, than: string | undefined): boolean {
  const [a, b] = [version ?? '', than ?? ''];
  return a.length === b.length ? a > b : a.length > b.length;
}

/** A time as Kubernetes writes it: RFC 3339, to the second. */
export function timestamp(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+Z$/, 'Z');
}

/** The text under one key of a Secret's `data`. */
export function secretText(secret: { data?: Record<string, string> } | undefined, key: string): string | undefined {
  const value = secret?.data?.[key];
  return value === undefined ? undefined : Buffer.from(value, 'base64').toString();
}

/** Texts as a Secret's `data`. */
export function secretData(texts: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, Buffer.from(text).toString('base64')]));
}
