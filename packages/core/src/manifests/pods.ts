import type { Container, EnvVar, Probe, SecurityContext, Volume } from '../object/parts.ts';

/** A container's variables, in the order given, without those that are `undefined`. */
export function envVars(values: Readonly<Record<string, string | number | boolean | undefined>>): EnvVar[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : { name, value: String(value) }));
}

export function hostPathVolume(
  name: string,
  path: string,
  type?: 'Directory' | 'DirectoryOrCreate' | 'FileOrCreate',
): Volume {
  return { name, hostPath: { path, type } };
}

/** What the `restricted` Pod Security level asks of a container. */
export function restrictedContainer(): SecurityContext {
  return {
    allowPrivilegeEscalation: false,
    capabilities: { drop: ['ALL'] },
    runAsNonRoot: true,
    seccompProfile: { type: 'RuntimeDefault' },
  };
}

/** The probes, requests and confinement of an operator's own container, whose health is served on `port`. */
export function operatorContainer(port: number | string, livenessPath: string): Omit<Container, 'name'> {
  const probe = (path: string): Probe => ({ httpGet: { path, port }, initialDelaySeconds: 2, timeoutSeconds: 10 });
  return {
    startupProbe: { ...probe(livenessPath), periodSeconds: 2, failureThreshold: 150 },
    livenessProbe: probe(livenessPath),
    readinessProbe: probe('/readyz'),
    resources: { requests: { cpu: '10m', memory: '96Mi' } },
    securityContext: { ...restrictedContainer(), readOnlyRootFilesystem: true },
    terminationMessagePolicy: 'FallbackToLogsOnError',
  };
}
