/** The objects of an installation, cut down to what two runs must agree on. */
import { X509Certificate } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { chainFault, type Condition, conditionOf, decodeBase64, type LiveObject } from '@operators/testing';
import { isRolledOut } from '../src/rolled-out.ts';
import type { Subject } from './subjects/subject.ts';

/** By `Kind namespace/name`. */
export type Objects = ReadonlyMap<string, LiveObject & { path: string }>;
export type State = Readonly<Record<string, unknown>>;

const PEM = '-----BEGIN';
const PEM_IN_BASE64 = 'LS0tLS1CRUdJTi';
/** Like a hash, an assigned address is compared by where else it appears. */
const CLUSTER_IP = /^10\.96\.(?!0\.1$)\d+\.\d+$/;
/** The random end of a pod's name, in a message. */
const POD_SUFFIX = /(?<=\bpod [\w/-]+-)\w{5}\b/g;

/** What the API server assigns, what comes of a new key, and what records an object's history. */
const VOLATILE =
  /^(uid|resourceVersion|generation|observedGeneration|managedFields|creationTimestamp|last\w+Time)$|\/(revision|updateVersion|renew-certificates)$|^auth\.openshift\.io\/certificate-(not-|issuer)|^deprecated\.|^velero\.io\/|^cross-signed\.crt$/;

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function steadier({ volatile, hashes }: Subject): (value: unknown, key?: string) => unknown {
  const seen = new Map<string, number>();
  return function steady(value, key = ''): unknown {
    if (typeof value === 'string') {
      if (hashes?.test(key) || CLUSTER_IP.test(value))
        return `(value ${seen.get(value) ?? seen.set(value, seen.size + 1).size})`;
      if (value.includes(PEM) || value.startsWith(PEM_IN_BASE64)) return '(PEM)';
      return value.replace(POD_SUFFIX, '*');
    }
    if (Array.isArray(value)) return value.map((item) => steady(item));
    if (!isRecord(value)) return value;
    const kept = Object.entries(value).filter(([name]) => !VOLATILE.test(name) && !volatile?.test(name));
    return Object.fromEntries(kept.map(([name, inner]) => [name, steady(opened(inner), name)]));
  };
}

/** Last-applied records and the like are compared field by field. */
function opened(value: unknown): unknown {
  return typeof value === 'string' && /^{".*}$/s.test(value) ? JSON.parse(value) : value;
}

export function readinessOf(resource: LiveObject | undefined): Condition | undefined {
  return conditionOf(resource, 'Ready') ?? conditionOf(resource, 'Available');
}

export function objectOf(objects: Objects, id: string): LiveObject & { path: string } {
  const object = objects.get(id);
  if (!object) throw new Error(`There is no ${id} among:\n  ${[...objects.keys()].join('\n  ')}`);
  return object;
}

/** The object's annotations, with `generation` in place of its own where the subject's mark names that. */
export function annotationsAt({ metadata }: LiveObject, { generationMark }: Subject, generation: unknown): object {
  const own = new RegExp(`/${metadata.generation}$`);
  const entries = Object.entries(metadata.annotations ?? {});
  return Object.fromEntries(
    entries.map(([key, value]) => [key, key === generationMark ? value.replace(own, `/${String(generation)}`) : value]),
  );
}

export function stateOf(objects: Objects, subject: Subject): State {
  const steady = steadier(subject);
  const entries = [...objects]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, object]) => {
      // Kubernetes writes the status of its own kinds.
      const builtIn = /^(v1|[a-z]+\/v1|.*\.k8s\.io\/.*)$/.test(object.apiVersion ?? '');
      const conditions = object.status?.conditions?.map((condition) => [condition.type, condition] as const);
      const status = builtIn
        ? isRolledOut(object)
        : { ...object.status, conditions: Object.fromEntries(conditions ?? []) };
      const metadata = {
        labels: {},
        ...object.metadata,
        annotations: annotationsAt(object, subject, '(its generation)'),
        finalizers: object.metadata.finalizers?.toSorted(),
      };
      return [id, steady({ ...object, metadata, status })] as const;
    });
  return Object.fromEntries(entries);
}

export function differences(expected: unknown, found: unknown, path = ''): string[] {
  if (isDeepStrictEqual(expected, found)) return [];
  if (isRecord(expected) && isRecord(found)) {
    const keys = new Set([...Object.keys(expected), ...Object.keys(found)]);
    return [...keys].flatMap((key) => differences(expected[key], found[key], path ? `${path}.${key}` : key));
  }
  const show = (value: unknown): string => (value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 160));
  return [`${path}: expected ${show(expected)}, found ${show(found)}`];
}

/** All the PEM text in an object's content, however it is encoded. */
function pemIn(value: unknown): string {
  if (typeof value === 'string')
    return value.startsWith(PEM_IN_BASE64) ? decodeBase64(value) : value.includes(PEM) ? value : '';
  return isRecord(value)
    ? Object.values({ ...value, metadata: '' })
        .map(pemIn)
        .join('')
    : '';
}

export function certificateOf(secret: LiveObject | undefined): string {
  return decodeBase64((secret?.data as Record<string, string> | undefined)?.['tls.crt']);
}

export function holdsCa(object: LiveObject): boolean {
  const pem = object.kind === 'Secret' ? certificateOf(object) : '';
  return pem !== '' && new X509Certificate(pem).ca;
}

/** Each handshake that would fail at the time `now`. With `partial`, an object that does not exist is no fault. */
export function trustFaults(
  objects: Objects,
  { certificates }: Subject,
  partial = false,
  now: number = Date.now(),
): string[] {
  return Object.entries(certificates?.trustedBy ?? {}).flatMap(([name, holders]) =>
    holders.flatMap((id) => {
      const [secret, holder] = [objects.get(`Secret ${name}`), objects.get(id)];
      const fault = partial && !(secret && holder) ? undefined : chainFault(certificateOf(secret), pemIn(holder), now);
      return fault === undefined ? [] : [`${id} refuses ${name}: ${fault}`];
    }),
  );
}
