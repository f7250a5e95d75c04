import type * as k8s from '@kubernetes/client-node';

export type StringMap = Record<string, string>;
export type OwnerReference = Wire<k8s.V1OwnerReference>;
export type ManagedFieldsEntry = Wire<k8s.V1ManagedFieldsEntry>;

export interface ObjectMeta extends Wire<k8s.V1ObjectMeta> {
  name: string;
}

/** An object exactly as it travels: plain JSON, with every field the server knows, typed here or not. */
export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
  [field: string]: unknown;
}

/** Where one object of a known type lives. */
export interface Locator {
  name: string;
  namespace?: string | undefined;
}

export interface ObjectRef extends Locator {
  apiVersion: string;
  kind: string;
}

/** How to reach one kind of object. `T` is its shape. */
export interface ResourceType<T extends KubeObject = KubeObject> {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  /** Part of every Kubernetes API server. Any other type is looked up in discovery, and may come and go. */
  readonly builtIn?: boolean;
  /** Served through an APIService, so that "unavailable" counts as "not served". */
  readonly aggregated?: boolean;
  /** Never set: it carries `T`. */
  readonly shape?: T;
}

type Renamed<K> = K extends '_from' ? 'from' : K extends '_default' ? 'default' : K extends '_enum' ? 'enum' : K;

/** A model of the Kubernetes client with its wire names, and with times as text. */
export type Wire<T> = T extends Date
  ? string
  : T extends (infer Item)[]
    ? Wire<Item>[]
    : T extends object
      ? { [K in keyof T as Renamed<K>]: Wire<T[K]> }
      : T;

/** A whole object, from the client's model of it. */
export type Resource<T> = Omit<Wire<T>, 'apiVersion' | 'kind' | 'metadata'> & KubeObject;
