import {
  type Component,
  issue,
  type KeyPair,
  OperatorError,
  parseKeyPair,
  type PassTools,
  Secret,
} from '@operators/core';
import type { CertificateManagement } from '../../api/installation.ts';
import { IGNORE } from '../../names.ts';
import { certificateError, DAY, pairSecret, SIGNER, textsOf } from './secret.ts';

export const CA_SECRET = 'tigera-ca-private';
const LIFETIME_MS = 100 * 365 * DAY;

/** Who signs Calico's certificates: the operator with `pair`, or the user under `management`. */
export interface Authority {
  /** What to trust. Empty in `render`. */
  pem: string;
  pair?: KeyPair | undefined;
  management?: CertificateManagement | undefined;
}

const managedBy = (management: CertificateManagement): Authority => ({
  management,
  pem: Buffer.from(management.caCert, 'base64').toString(),
});

/** A new CA would cut every running pod off from Typha, so a damaged one is reported and not replaced. */
async function stored({ view, namespace }: PassTools): Promise<{ live?: Secret | undefined; pair?: KeyPair }> {
  const at = { name: CA_SECRET, namespace };
  const live = await view.get(Secret, at);
  const { chain, key } = textsOf(live);
  if (!chain && !key) return { live };
  const pair = parseKeyPair(chain, key);
  if (pair?.certificate.isCa) return { live, pair };
  throw certificateError(
    at,
    'does not hold a CA certificate and its key; restore it, or delete it to have every certificate issued anew',
  );
}

/** The authority as it stands, for a controller that does not own it. Throws while there is none. */
export async function readAuthority(tools: PassTools, management?: CertificateManagement): Promise<Authority> {
  if (management) return managedBy(management);
  if (tools.mode === 'render') return { pem: '' };
  const { pair } = await stored(tools);
  if (pair) return { pem: pair.chain, pair };
  throw new OperatorError(
    'ResourceNotReady',
    `waiting for the Installation to create Secret ${tools.namespace}/${CA_SECRET}`,
  );
}

/** The authority, and the component that stores it. One is made when there is none, or it has expired. */
export async function syncAuthority(
  tools: PassTools,
  management?: CertificateManagement,
): Promise<{ authority: Authority; component: Component }> {
  const at = { name: CA_SECRET, namespace: tools.namespace };
  const result = (authority: Authority, ...objects: Secret[]): Awaited<ReturnType<typeof syncAuthority>> => ({
    authority,
    component: { name: CA_SECRET, objects },
  });
  if (management) return result(managedBy(management));
  if (tools.mode === 'render') return result({ pem: '' }, pairSecret(at, undefined, undefined));

  const now = tools.clock.now();
  const { live, pair: found } = await stored(tools);
  const usable = found && found.certificate.notAfter > now ? found : undefined;
  if (!usable && live?.metadata.annotations?.[IGNORE] === 'true')
    throw certificateError(at, `holds no usable CA; remove its annotation ${IGNORE} to have one made`);
  const pair = usable ?? (await issue({ commonName: SIGNER, isCa: true, lifetimeMs: LIFETIME_MS }, now));
  tools.wakeAt(pair.certificate.notAfter);
  tools.metrics.certificateExpiry.set({ namespace: at.namespace, secret: at.name }, pair.certificate.notAfter / 1000);
  return result({ pem: pair.chain, pair }, pairSecret(at, pair, live));
}
