/** Who trusts which of CDI's certificates. */
import { type ApiClient, chainFault, decodeBase64, type KubeObject } from '@operators/testing';
import { CORE, MUTATING, UPLOAD_API, VALIDATING } from './cluster.ts';

const SERVING = 'cdi-apiserver-server-cert';
export const BUNDLE_OF = {
  [SERVING]: 'cdi-apiserver-signer-bundle',
  'cdi-uploadproxy-server-cert': 'cdi-uploadproxy-signer-bundle',
  'cdi-uploadserver-client-cert': 'cdi-uploadserver-client-signer-bundle',
};
export const SIGNERS = ['apiserver', 'uploadproxy', 'uploadserver', 'uploadserver-client'].map(
  (name) => `cdi-${name}-signer`,
);
export const SECRETS = [...SIGNERS, ...Object.keys(BUNDLE_OF)];

/** The certificates, the bundles and what holds a bundle, by name. */
export type Trust = Map<string, KubeObject>;

export async function readTrust(api: ApiClient): Promise<Trust> {
  const lists = await Promise.all(
    [`${CORE}/secrets`, `${CORE}/configmaps`, VALIDATING, MUTATING].map((at) => api.list(at)),
  );
  const objects = [...lists.flat(), await api.get(UPLOAD_API)].filter((object) => object !== undefined);
  return new Map(objects.map((object) => [object.metadata.name, object]));
}

export function chainOf(trust: Trust, secret: string): string {
  return decodeBase64(trust.get(secret)?.data?.['tls.crt']);
}

/** Every handshake that would fail at that time. */
export function trustFaults(trust: Trust, now = Date.now()): string[] {
  const bundles = Object.entries(BUNDLE_OF).map(([secret, name]) => [
    secret,
    name,
    trust.get(name)?.data?.['ca-bundle.crt'],
  ]);
  const callers = [...trust].flatMap(([name, { webhooks, spec }]) => {
    const configs = webhooks?.map(({ clientConfig }) => clientConfig) ?? (spec?.service ? [spec] : []);
    return configs.map(({ caBundle }) => [SERVING, name, decodeBase64(caBundle)]);
  });
  const faults = [...bundles, ...callers].flatMap(([secret, holder, pem = '']) => {
    const fault = chainFault(chainOf(trust, secret), pem, now);
    return fault ? [`${holder} refuses ${secret}: ${fault}`] : [];
  });
  return callers.length < 7 ? [...faults, `only ${callers.length} registrations exist`] : faults;
}
