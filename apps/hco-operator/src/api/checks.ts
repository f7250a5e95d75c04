/** What the schema cannot say about a spec. */
import { equal, field as fieldOf, parseDuration, type Problem } from '@operators/core';
import type { BootImageTemplate } from './hyperconverged.ts';
import { affinityProblems } from './node-selectors.ts';
import type { Spec } from './v1beta1.ts';

const SHORTEST_CERTIFICATE_TIME_MS = 10 * 60_000;
const HTTP2_CIPHERS = ['ECDHE-RSA-AES128-GCM-SHA256', 'ECDHE-ECDSA-AES128-GCM-SHA256'];
const ENABLE = 'dataimportcrontemplate.kubevirt.io/enable';

const when = (wrong: unknown, field: string, message: string): Problem[] => (wrong ? [{ field, message }] : []);

/** No operand could read a text that is not a duration. */
export function unreadableDuration(field: string, text: string): Problem[] {
  return when(parseDuration(text) === undefined, field, `${JSON.stringify(text)} is not a duration, such as 24h`);
}

function durationProblems(field: string, text: string, shortestMs: number): Problem[] {
  const tooSmall = (parseDuration(text) ?? NaN) < shortestMs;
  return [...unreadableDuration(field, text), ...when(tooSmall, field, 'value is too small')];
}

const shorter = (a: string, b: string): boolean => (parseDuration(a) ?? NaN) < (parseDuration(b) ?? NaN);

function certificateProblems({ certConfig }: Spec): Problem[] {
  return Object.entries(certConfig).flatMap(([role, { duration, renewBefore }]) => {
    const field = `spec.certConfig.${role}`;
    const each = [
      ...durationProblems(`${field}.duration`, duration, SHORTEST_CERTIFICATE_TIME_MS),
      ...durationProblems(`${field}.renewBefore`, renewBefore, SHORTEST_CERTIFICATE_TIME_MS),
    ];
    return each.length > 0 ? each : when(shorter(duration, renewBefore), field, 'duration is smaller than renewBefore');
  });
}

const enableOf = ({ metadata }: BootImageTemplate): string => metadata?.annotations?.[ENABLE]?.toLowerCase() ?? 'true';

export function isEnabled(template: BootImageTemplate): boolean {
  return enableOf(template) === 'true';
}

export function duplicateBootImages({ dataImportCronTemplates: templates = [] }: Spec): Problem[] {
  const names = templates.map(({ metadata }) => metadata?.name ?? '');
  return names.flatMap((name, index) =>
    when(
      names.indexOf(name) < index,
      `spec.dataImportCronTemplates[${index}].metadata.name`,
      `${JSON.stringify(name)} is already defined`,
    ),
  );
}

function bootImageProblems({ dataImportCronTemplates: templates = [] }: Spec): Problem[] {
  return templates.flatMap((template, index) => {
    const field = `spec.dataImportCronTemplates[${index}]`;
    return [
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

/** What admission refuses without rendering. In a spec that was stored all the same, these are only warnings. */
export function specProblems(spec: Spec): Problem[] {
  const { ca, server } = spec.certConfig;
  const { batchEvictionInterval } = spec.workloadUpdateStrategy;
  return [
    ...certificateProblems(spec),
    ...when(shorter(ca.duration, server.duration), 'spec.certConfig', 'ca.duration is smaller than server.duration'),
    ...durationProblems('spec.workloadUpdateStrategy.batchEvictionInterval', batchEvictionInterval, 0),
    ...bootImageProblems(spec),
    ...tlsProblems(spec),
    ...mediatedDeviceProblems(spec),
    ...(['infra', 'workloads'] as const).flatMap((part) =>
      affinityProblems(spec[part]?.nodePlacement, `spec.${part}.nodePlacement`),
    ),
  ];
}

/** Whether an edit left alone the whole setting that a problem lies in, such as `certConfig`. */
export function isInherited({ field }: Problem, spec: unknown, before: unknown): boolean {
  const [, setting = ''] = field.split(/[.[]/);
  return before !== undefined && equal(fieldOf(spec, setting), fieldOf(before, setting));
}
