/** Keeps the key pair in one Secret fresh. The caller says how it is stored, and when it must be replaced. */
import type { ReadTools } from '../apply/pass.ts';
import { Secret } from '../object/kinds.ts';
import { secretData, typeMeta } from '../object/meta.ts';
import type { Locator, StringMap } from '../object/types.ts';
import type { Notice } from '../telemetry/events.ts';
import { EMPTY_PAIR, type KeyPair } from './pem.ts';

/** How a Secret holds a pair. The pair is always written under `tls.crt` and `tls.key`, and other keys are kept. */
export interface SecretFormat {
  type: string;
  /** `undefined` when the pair is missing or damaged. */
  read(secret: Secret): KeyPair | undefined;
  labels(pair: KeyPair): StringMap;
  annotations(pair: KeyPair): StringMap;
}

/** A pair is issued anew, once, whenever `token` takes a new value. The Secret's `annotation` remembers it. */
export interface RenewalRequest {
  annotation: string;
  token: string | undefined;
  /** A second annotation that remembers it, if the first would not survive a spell under another operator. */
  backup?: string;
}

export interface KeyPairOptions {
  at: Locator;
  /** The Secret as it is. */
  live: Secret | undefined;
  format: SecretFormat;
  /** Why a stored pair will not do, if it will not. */
  fault?(pair: KeyPair): string | undefined;
  /** When a pair is due for renewal. Default: never. */
  dueAt?(pair: KeyPair): number | undefined;
  renewal?: RenewalRequest | undefined;
  /** Makes a new pair, or throws if that is for someone else to do. */
  issue(stored: KeyPair | undefined): Promise<KeyPair>;
}

export interface KeyPairSync {
  /** In `render`, which neither makes nor shows a key, its texts are empty. */
  pair: KeyPair;
  /** Whether `pair` is new in this pass. */
  issued: boolean;
  /** The pair that the Secret holds now, if it holds a whole one. */
  stored?: KeyPair | undefined;
  /** The Secret as it should be. It is never written over another state than `live`. */
  secret: Secret;
  /** Why the Secret is rewritten, for the component that holds it. */
  notice?: Notice | undefined;
}

export function rewriteNotice(reason: string, name: string, cause: string): Notice {
  return { type: 'Normal', reason, message: `${name} is being rewritten: ${cause}` };
}

function markersOf(renewal: RenewalRequest | undefined): string[] {
  return [renewal?.annotation, renewal?.backup].filter((key) => key !== undefined);
}

function replacementCause(options: KeyPairOptions, stored: KeyPair | undefined, now: number): string | undefined {
  if (!stored) return 'it is missing or damaged';
  const { live, renewal } = options;
  if (now >= (options.dueAt?.(stored) ?? Infinity)) return 'it is due for renewal';
  const met = markersOf(renewal)
    .map((key) => live?.metadata.annotations?.[key])
    .find(Boolean);
  if (renewal?.token && renewal.token !== met) return 'renewal was requested';
  return options.fault?.(stored);
}

function secretWith(pair: KeyPair, { at, live, format, renewal }: KeyPairOptions): Secret {
  const token = renewal?.token;
  const request = token && Object.fromEntries(markersOf(renewal).map((key) => [key, token]));
  return {
    ...typeMeta(Secret),
    metadata: {
      ...at,
      labels: format.labels(pair),
      ...(pair !== EMPTY_PAIR && { annotations: { ...format.annotations(pair), ...request } }),
      resourceVersion: live?.metadata.resourceVersion ?? '',
    },
    type: format.type,
    data: { ...live?.data, ...secretData({ 'tls.crt': pair.chain, 'tls.key': pair.key }) },
  };
}

/**
 * Keeps the stored pair, or issues one when that is missing, wrong, due or asked for. It reports the expiry as a
 * metric and asks to be woken when the pair is due. It writes nothing: put the Secret into a component.
 */
export async function syncKeyPair(tools: ReadTools, options: KeyPairOptions): Promise<KeyPairSync> {
  if (tools.mode === 'render')
    return { pair: EMPTY_PAIR, issued: false, secret: secretWith(EMPTY_PAIR, { ...options, live: undefined }) };
  const { at, live, format } = options;
  const stored = live && format.read(live);
  const cause = replacementCause(options, stored, tools.clock.now());
  const pair = stored && cause === undefined ? stored : await options.issue(stored);

  const due = options.dueAt?.(pair);
  if (due !== undefined) tools.wakeAt(due);
  // The write may fail, so the metric goes by what is stored.
  const { notAfter } = (stored ?? pair).certificate;
  tools.metrics.certificateExpiry.set({ namespace: at.namespace ?? '', secret: at.name }, notAfter / 1000);
  const reason = pair.certificate.isCa ? 'SignerUpdateRequired' : 'TargetUpdateRequired';
  const notice = cause === undefined ? undefined : rewriteNotice(reason, at.name, cause);
  return { pair, issued: pair !== stored, stored, secret: secretWith(pair, options), notice };
}
