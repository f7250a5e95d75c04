import { formatDuration, parseDuration, serviceNames, syncCertificates } from '@operators/core';
import type { Authority, Pass, Perishables, Problem, Validity } from '@operators/core';
import type { CDI, CdiSpec } from '../../api/cdi.ts';
import { API_SERVICE, COMMON_LABELS, PREFIX, UPLOAD_PROXY } from '../../names.ts';
import { API_BUNDLE, type Bundles, PROXY_BUNDLE, TRUSTING, trustOnly } from './render/trust.ts';

type Role = 'ca' | 'server' | 'client';

const HOUR = 3_600_000;
const DEFAULTS: Record<Role, Validity> = {
  ca: { lifetimeMs: 48 * HOUR, refreshMs: 24 * HOUR },
  server: { lifetimeMs: 24 * HOUR, refreshMs: 12 * HOUR },
  client: { lifetimeMs: 24 * HOUR, refreshMs: 12 * HOUR },
};
/** Certificates count in whole seconds, and anything shorter would expire before it could be replaced. */
const SHORTEST_MS = 5000;
const LONGEST_MS = 250 * 365 * 24 * HOUR;

/** Always gives a validity that works, so that certificates renew while the problems are reported. */
export function validityOf(spec: CdiSpec, role: Role): { validity: Validity; problems: Problem[] } {
  const problems: Problem[] = [];
  const read = (name: 'duration' | 'renewBefore', leastMs: number): number | undefined => {
    const text = spec.certConfig?.[role]?.[name];
    if (text === undefined) return undefined;
    const ms = parseDuration(text);
    if (ms !== undefined && ms >= leastMs && ms <= LONGEST_MS) return ms;
    const message =
      ms === undefined
        ? 'is not a duration such as 24h or 1h30m'
        : `must be between ${formatDuration(leastMs)} and 250 years`;
    problems.push({ field: `spec.certConfig.${role}.${name}`, message: `${JSON.stringify(text)} ${message}` });
    return undefined;
  };
  const lifetimeMs = read('duration', SHORTEST_MS) ?? DEFAULTS[role].lifetimeMs;
  const renewBefore = read('renewBefore', 0);
  if (renewBefore === undefined) return { validity: { lifetimeMs, refreshMs: DEFAULTS[role].refreshMs }, problems };
  if (renewBefore < lifetimeMs) return { validity: { lifetimeMs, refreshMs: lifetimeMs - renewBefore }, problems };

  const message = `${formatDuration(renewBefore)} must be shorter than the duration, ${formatDuration(lifetimeMs)}`;
  return {
    validity: { lifetimeMs, refreshMs: lifetimeMs * 0.8 },
    problems: [...problems, { field: `spec.certConfig.${role}.renewBefore`, message }],
  };
}

const faults = (spec: CdiSpec): Problem[] =>
  (['ca', 'server', 'client'] as const).flatMap((role) => validityOf(spec, role).problems);

/** The Go operator runs with any `renewBefore`, and HCO hands down one of 12 h whatever the duration. */
const isHarmless = ({ field }: Problem): boolean => field.endsWith('.renewBefore');

export function certificateProblems(spec: CdiSpec): Problem[] {
  return faults(spec).filter((fault) => !isHarmless(fault));
}

export function certificateWarnings(spec: CdiSpec): Problem[] {
  return faults(spec).filter(isHarmless);
}

function authorities(spec: CdiSpec, namespace: string): Authority[] {
  const validity = (role: Role): Validity => {
    const { validity, problems } = validityOf(spec, role);
    return { ...validity, isFallback: problems.length > 0 };
  };
  const signer = (secret: string, ...targets: Authority['targets']): Authority => ({
    secret,
    bundle: `${secret}-bundle`,
    validity: validity('ca'),
    targets,
  });
  const server = (secret: string, service: string): Authority['targets'][number] => ({
    secret,
    commonName: service,
    dnsNames: serviceNames(service, namespace),
    usages: ['server'],
    validity: validity('server'),
  });
  return [
    signer('cdi-apiserver-signer', server('cdi-apiserver-server-cert', API_SERVICE)),
    signer('cdi-uploadproxy-signer', server('cdi-uploadproxy-server-cert', UPLOAD_PROXY)),
    // The controller issues the workers' certificates from these two.
    signer('cdi-uploadserver-signer'),
    {
      ...signer('cdi-uploadserver-client-signer', {
        secret: 'cdi-uploadserver-client-cert',
        commonName: 'client.upload-server.cdi.kubevirt.io',
        usages: ['client'],
        validity: validity('client'),
      }),
      // An upload pod goes by the bundle that it was made with, for as long as it waits.
      crossSigned: true,
    },
  ];
}

/** How many keys a first install needs. */
export const KEY_COUNT: number = authorities({}, '').reduce((count, { targets }) => count + 1 + targets.length, 0);

/** The certificates to apply, and the CA bundles that rendering needs. */
export async function certificates(pass: Pass<CDI>): Promise<Perishables<Bundles>> {
  const { namespace, resource } = pass;
  const renewal = `${PREFIX}/renew-certificates`;
  const { components, bundles } = await syncCertificates(pass, {
    namespace,
    authorities: authorities(resource.spec, namespace),
    labels: COMMON_LABELS,
    configAnnotation: `${PREFIX}/certConfig`,
    renewal: { annotation: renewal, token: resource.metadata.annotations?.[renewal] },
    trustedBy: Object.values(TRUSTING),
  });
  const value = { api: bundles[API_BUNDLE] ?? '', uploadProxy: bundles[PROXY_BUNDLE] ?? '' };
  return { components, value, whenBlocked: () => trustOnly(pass, value) };
}
