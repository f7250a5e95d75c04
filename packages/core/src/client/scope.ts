import type { KubeObject, Locator, ResourceType } from '../object/types.ts';

/** Each label must have this value, one of these values, or (`true`) any value. */
export type LabelSelector = Readonly<Record<string, string | readonly string[] | true>>;

/** A part of one type's objects. Empty means all of them, in every namespace. */
export interface Scope {
  namespace?: string | undefined;
  name?: string | undefined;
  labels?: LabelSelector | undefined;
}

export function inScope({ namespace, name, labels = {} }: Scope, { metadata }: KubeObject): boolean {
  return (
    (namespace === undefined || metadata.namespace === undefined || namespace === metadata.namespace) &&
    (name === undefined || name === metadata.name) &&
    Object.entries(labels).every(([key, wanted]) => {
      const value = metadata.labels?.[key];
      if (value === undefined) return false;
      return wanted === true || (typeof wanted === 'string' ? wanted === value : wanted.includes(value));
    })
  );
}

export function scopeQuery({ name, labels = {} }: Scope): Record<string, string> {
  const terms = Object.entries(labels).map(([key, wanted]) => {
    if (wanted === true) return key;
    return typeof wanted === 'string' ? `${key}=${wanted}` : `${key} in (${wanted.join(',')})`;
  });
  return {
    ...(terms.length > 0 && { labelSelector: terms.join(',') }),
    ...(name !== undefined && { fieldSelector: `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}` }),
  };
}

/** A name may come from a user, and must never address anything but an object of that name. */
function segment(name: string): string {
  if (['', '.', '..'].includes(name) || /[/%]/.test(name))
    throw new Error(`${JSON.stringify(name)} is not a valid name`);
  return encodeURIComponent(name);
}

export function apiPath(apiVersion: string): string {
  return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}

export function collectionPath(type: ResourceType, namespace?: string): string {
  const within = type.namespaced && namespace !== undefined ? `/namespaces/${segment(namespace)}` : '';
  return `${apiPath(type.apiVersion)}${within}/${type.plural}`;
}

export function objectPath(type: ResourceType, { name, namespace }: Locator): string {
  if (type.namespaced && namespace === undefined) throw new Error(`${type.kind} ${name} needs a namespace`);
  return `${collectionPath(type, namespace)}/${segment(name)}`;
}
