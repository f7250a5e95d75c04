import { SecurityContextConstraints } from '@operators/apis';
import { type Component, typeMeta } from '@operators/core';
import { SIDE_LABELS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { CONTROLLER_ACCOUNT, CRON_ACCOUNT } from './rbac.ts';

export const SCC = 'containerized-data-importer';

/** The API requires these. They are set at creation, and are the administrator's from then on. */
const INITIAL = {
  allowHostDirVolumePlugin: false,
  allowHostIPC: false,
  allowHostNetwork: false,
  allowHostPID: false,
  allowHostPorts: false,
  allowPrivilegedContainer: false,
  allowedCapabilities: null,
  readOnlyRootFilesystem: false,
  fsGroup: {},
  groups: null,
};

export function securityContextConstraints({ namespace, serves }: Model): Component {
  const scc = {
    ...typeMeta(SecurityContextConstraints),
    metadata: { name: SCC, labels: SIDE_LABELS },
    ...INITIAL,
    // With a priority, it would be chosen for pods that other constraints suit better.
    priority: null,
    allowPrivilegeEscalation: false,
    defaultAddCapabilities: null,
    requiredDropCapabilities: ['ALL'],
    runAsUser: { type: 'MustRunAsNonRoot' },
    seLinuxContext: { type: 'MustRunAs' },
    supplementalGroups: { type: 'MustRunAs' },
    seccompProfiles: ['runtime/default'],
    volumes: [
      'configMap',
      'downwardAPI',
      'emptyDir',
      'persistentVolumeClaim',
      'projected',
      'secret',
      'csi',
      'ephemeral',
    ],
    users: [CONTROLLER_ACCOUNT, CRON_ACCOUNT].map((account) => `system:serviceaccount:${namespace}:${account}`),
  };
  const rule = {
    keep: Object.keys(INITIAL),
    allow: ['users.*'],
    exclusive: ['runAsUser', 'seLinuxContext', 'supplementalGroups'],
  };
  return { name: 'scc', objects: serves.scc ? [scc] : [], rules: { [scc.kind]: rule } };
}
