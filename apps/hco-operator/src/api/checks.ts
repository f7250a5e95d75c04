/** What the schema cannot say about a spec. */
import { parseDuration, type Problem } from '@operators/core';
import type { BootImageTemplate } from './hyperconverged.ts';
import { affinityProblems } from './node-selectors.ts';
import type { Spec } from './v1beta1.ts';

const SHORTEST_CERTIFICATE_TIME_MS = 10 * 60_000;
const HTTP2_CIPHERS = ['ECDHE-RSA-AES128-GCM-SHA256', 'ECDHE-ECDSA-AES128-GCM-SHA256'];
const ENABLE = 'dataimportcrontemplate.kubevirt.io/enable';

const when = (wrong: unknown, field: string, message: string): Problem[] => (wrong ? [{ field, message }] : []);

export function durationProblems(field: string, text: string, shortestMs: number): Problem[] {
  const ms = parseDuration(text);
  if (ms === undefined) return [{ field, message: `${JSON.stringify(text)} is not a duration, such as 24h` }];
  return when(ms < shortestMs, field, 'value is too small');
}

const shorter = (a: string, b: string): boolean => (parseDuration(a) ?? NaN) < (parseDuration(b) ?? NaN);

export function certificateProblems({ certConfig }: Spec, shortestMs: number): Problem[] {
  return Object.entries(certConfig).flatMap(([role, { duration, renewBefore }]) => {
    const field = `spec.certConfig.${role}`;
    const each = [
      ...durationProblems(`${field}.duration`, duration, shortestMs),
      ...durationProblems(`${field}.renewBefore`, renewBefore, shortestMs),
    ];
    return each.length > 0 ? each : when(shorter(duration, renewBefore), field, 'duration is smaller than renewBefore');
  });
}

const enableOf = ({ metadata }: BootImageTemplate): string => metadata?.annotations?.[ENABLE]?.toLowerCase() ?? 'true';

export function isEnabled(template: BootImageTemplate): boolean {
  return enableOf(template) === 'true';
}

export function bootImageProblems({ dataImportCronTemplates: templates = [] }: Spec): Problem[] {
  return templates.flatMap((template, index) => {
    const field = `spec.dataImportCronTemplates[${index}]`;
    const name = template.metadata?.name;
    const first = templates.findIndex(({ metadata }) => metadata?.name === name);
    return [
      ...when(first < index, `${field}.metadata.name`, `${JSON.stringify(name ?? '')} is already defined`),
      ...when(
        !['true', 'false'].includes(enableOf(template)),
        `${field}.metadata.annotations["${ENABLE}"]`,
        'must be "true" or "false"',
      ),
      ...when(isEnabled(template) && !template.spec, `${field}.spec`, 'is required while the template is enabled'),
    ];
  });
}

function tlsProblems({ tlsSecurityProfile: profile }: Spec): Problem[] {
  const field = 'spec.tlsSecurityProfile.custom';
  if (!profile?.custom) return when(profile?.type === 'Custom', field, 'is required when type is Custom');
  const { ciphers = [], minTLSVersion } = profile.custom;
  if (!minTLSVersion) return [{ field: `${field}.minTLSVersion`, message: 'is required' }];
  if (minTLSVersion === 'VersionTLS13')
    return when(ciphers.length > 0, `${field}.ciphers`, 'cannot be chosen when minTLSVersion is VersionTLS13');
  return when(
    !HTTP2_CIPHERS.some((cipher) => ciphers.includes(cipher)),
    `${field}.ciphers`,
    `HTTP/2 needs ${HTTP2_CIPHERS.join(' or ')}`,
  );
}

function mediatedDeviceProblems({ mediatedDevicesConfiguration: devices = {} }: Spec): Problem[] {
  return [devices, ...(devices.nodeMediatedDeviceTypes ?? [])].flatMap(
    ({ mediatedDeviceTypes: now, mediatedDevicesTypes: old }, index) =>
      when(
        now?.length && old?.length && JSON.stringify(now) !== JSON.stringify(old),
        `spec.mediatedDevicesConfiguration${index > 0 ? `.nodeMediatedDeviceTypes[${index - 1}]` : ''}.mediatedDevicesTypes`,
        'is deprecated, and differs from mediatedDeviceTypes; remove it',
      ),
  );
}

/** Everything that admission refuses without rendering. */
export function specProblems(spec: Spec): Problem[] {
  const { ca, server } = spec.certConfig;
  return [
    ...certificateProblems(spec, SHORTEST_CERTIFICATE_TIME_MS),
    ...when(shorter(ca.duration, server.duration), 'spec.certConfig', 'ca.duration is smaller than server.duration'),
    ...bootImageProblems(spec),
    ...tlsProblems(spec),
    ...mediatedDeviceProblems(spec),
    ...(['infra', 'workloads'] as const).flatMap((part) =>
      affinityProblems(spec[part]?.nodePlacement, `spec.${part}.nodePlacement`),
    ),
  ];
}
