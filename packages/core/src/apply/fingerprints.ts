import { hash } from 'node:crypto';
import { equal } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';

/** Large objects such as CRDs are rendered once and reused, and so is their hash. */
const hashes = new WeakMap<KubeObject, string>();
const LARGE = 6000;

const digestOf = (text: string): string => hash('sha1', text, 'base64');

function fingerprintOf(object: KubeObject): string {
  const known = hashes.get(object);
  if (known !== undefined) return known;
  const { metadata } = object;
  const text = JSON.stringify(
    metadata.resourceVersion === undefined ? object : { ...object, metadata: { ...metadata, resourceVersion: '' } },
  );
  if (text.length < LARGE) return text;
  const digest = digestOf(text);
  hashes.set(object, digest);
  return digest;
}

/** Gives each desired object a short text that changes whenever the object or its context does. */
export class Fingerprints {
  /** A bundle of CAs is a few long texts, which are far cheaper to compare with the last pass's than to serialise. */
  #configMaps: Map<string, { object: KubeObject; fingerprint: string }> | undefined;

  of(id: string, object: KubeObject, context: unknown): string {
    return digestOf(this.#ofObject(id, object) + JSON.stringify(context));
  }

  /** Drops what is known of every object but these. */
  retain(ids: ReadonlySet<string>): void {
    for (const id of this.#configMaps?.keys() ?? []) if (!ids.has(id)) this.#configMaps?.delete(id);
  }

  #ofObject(id: string, object: KubeObject): string {
    if (object.kind !== 'ConfigMap') return fingerprintOf(object);
    const last = this.#configMaps?.get(id);
    if (last && equal(last.object, object)) return last.fingerprint;
    const fingerprint = fingerprintOf(object);
    (this.#configMaps ??= new Map()).set(id, { object, fingerprint });
    return fingerprint;
  }
}
