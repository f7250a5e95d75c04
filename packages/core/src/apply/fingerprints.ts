import { hash } from 'node:crypto';
import { equal } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';

/** Large objects such as CRDs are rendered once and reused, and so is their hash. */
const hashes = new WeakMap<KubeObject, string>();
/** Below this many characters, comparing an object's JSON is cheaper than hashing it. */
const LARGE = 6000;

function fingerprintOf(object: KubeObject): string {
  const known = hashes.get(object);
  if (known !== undefined) return known;
  const { metadata } = object;
  const text = JSON.stringify(
    metadata.resourceVersion === undefined ? object : { ...object, metadata: { ...metadata, resourceVersion: '' } },
  );
  if (text.length < LARGE) return text;
  const digest = hash('sha1', text, 'base64');
  hashes.set(object, digest);
  return digest;
}

/** Gives each desired object a text that changes whenever the object does. */
export class Fingerprints {
  /** A bundle of CAs is a few long texts, which are far cheaper to compare with the last pass's than to serialise. */
  readonly configMaps: Map<string, { object: KubeObject; fingerprint: string }> = new Map();

  of(id: string, object: KubeObject): string {
    if (object.kind !== 'ConfigMap') return fingerprintOf(object);
    const last = this.configMaps.get(id);
    if (last && equal(last.object, object)) return last.fingerprint;
    const fingerprint = fingerprintOf(object);
    this.configMaps.set(id, { object, fingerprint });
    return fingerprint;
  }
}
