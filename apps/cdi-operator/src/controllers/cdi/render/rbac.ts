import { accountSubject, allow, binding, MANAGE, READ, role, serviceAccount } from '@operators/core';
import type { ClusterRole, Component, PolicyRule, Role, Subject } from '@operators/core';
import { API_SERVER, CONTROLLER, meta, UPLOAD_PROXY } from '../../../names.ts';
import { type Line, NEWEST_LINE } from '../../../release.ts';
import type { Model } from '../resolve.ts';

const CDI = 'cdi.kubevirt.io';
const FORKLIFT = 'forklift.cdi.kubevirt.io';
const SNAPSHOTS = 'snapshot.storage.k8s.io';

export const CONTROLLER_ACCOUNT = 'cdi-sa';
export const CRON_ACCOUNT = 'cdi-cronjob';
export const METRICS_READER = 'cdi-metrics-reader';

interface Account {
  name: string;
  clusterRules: PolicyRule[];
  /** What it may do in CDI's namespace. */
  rules?: PolicyRule[];
  /** The names of its roles, where they differ from its own. */
  clusterRole?: string;
  localRole?: string;
}

const METRICS_ACCOUNT: Account = {
  name: METRICS_READER,
  clusterRules: [{ verbs: ['get'], nonResourceURLs: ['/metrics'] }],
};

const accountsOf = ({ metrics, cronVerbs }: Line): Account[] => [
  {
    name: API_SERVER,
    clusterRules: [
      allow('create', 'authorization.k8s.io', 'subjectaccessreviews'),
      allow(READ, '', 'configmaps persistentvolumeclaims persistentvolumes'),
      allow('get', '', 'namespaces'),
      allow(READ, 'storage.k8s.io', 'storageclasses'),
      allow(READ, SNAPSHOTS, 'volumesnapshots'),
      allow(READ, CDI, 'cdiconfigs cdis storageprofiles volumeclonesources'),
      allow('get list', CDI, 'datavolumes'),
      allow('get', CDI, 'datasources'),
      allow('update', CDI, 'cdis/finalizers'),
    ],
    rules: [allow(`${READ} create`, '', 'configmaps secrets')],
  },
  {
    name: CONTROLLER_ACCOUNT,
    clusterRole: 'cdi',
    clusterRules: [
      allow('*', `${CDI} ${FORKLIFT}`, '*'),
      allow(`${MANAGE} patch deletecollection`, '', 'persistentvolumeclaims'),
      allow(`${READ} update`, '', 'persistentvolumes'),
      allow(`${READ} create delete`, '', 'pods services'),
      allow(`${READ} create patch`, '', 'events'),
      allow(READ, '', 'namespaces'),
      allow('get create', '', 'configmaps'),
      allow('create', '', 'secrets'),
      allow('update', '', 'persistentvolumeclaims/finalizers pods/finalizers'),
      allow('update', 'kubevirt.io', 'virtualmachines/finalizers'),
      allow(`${MANAGE} deletecollection`, SNAPSHOTS, 'volumesnapshots'),
      allow(`${READ} create delete`, SNAPSHOTS, 'volumesnapshotclasses volumesnapshotcontents'),
      allow(READ, 'storage.k8s.io', 'csidrivers storageclasses'),
      allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions'),
      allow(READ, 'scheduling.k8s.io', 'priorityclasses'),
      allow(READ, 'image.openshift.io', 'imagestreams'),
      allow(READ, 'config.openshift.io', 'infrastructures proxies'),
      allow('get', 'config.openshift.io', 'clusterversions'),
      ...(metrics === 'reader' ? [allow('create', 'authentication.k8s.io', 'tokenreviews')] : []),
      allow('create', 'authorization.k8s.io', 'subjectaccessreviews'),
    ],
    localRole: CONTROLLER,
    rules: [
      allow(MANAGE, '', 'configmaps'),
      allow(READ, '', 'secrets'),
      allow(`${READ} create update deletecollection`, 'batch', 'cronjobs'),
      allow('list watch create deletecollection', 'batch', 'jobs'),
      allow('get create update', 'coordination.k8s.io', 'leases'),
      allow(READ, 'networking.k8s.io', 'ingresses'),
      allow(READ, 'route.openshift.io', 'routes'),
    ],
  },
  {
    name: UPLOAD_PROXY,
    clusterRules: [allow('get', '', 'persistentvolumeclaims')],
    rules: [allow('get', '', 'configmaps')],
  },
  { name: CRON_ACCOUNT, clusterRules: [allow(cronVerbs, CDI, 'dataimportcrons')] },
  ...(metrics === 'reader' ? [METRICS_ACCOUNT] : []),
];

const USERS_KINDS =
  'datavolumes datasources dataimportcrons volumeimportsources volumeuploadsources volumeclonesources';
const FORKLIFT_KINDS = 'ovirtvolumepopulators openstackvolumepopulators';
const CLONE = allow('create', CDI, 'datavolumes/source');
const EDIT = [
  allow('*', CDI, USERS_KINDS),
  allow('*', FORKLIFT, FORKLIFT_KINDS),
  allow('*', 'upload.cdi.kubevirt.io', 'uploadtokenrequests'),
  CLONE,
];
const VIEW = [
  allow(READ, CDI, `${USERS_KINDS} cdiconfigs storageprofiles objecttransfers`),
  allow(READ, FORKLIFT, FORKLIFT_KINDS),
];
const CONFIG_READER = `${CDI}:config-reader`;

/** Roles for people, not for CDI's own pods. */
function peoplesRoles({ cloneRole, metrics }: Line): (Role | ClusterRole)[] {
  const view = cloneRole === 'view' ? [...VIEW, CLONE] : VIEW;
  const profiling = { verbs: ['get'], nonResourceURLs: ['/debug/pprof', '/debug/pprof/*'] };
  return [
    ...Object.entries({ admin: EDIT, edit: EDIT, view }).map(([level, rules]) =>
      role(meta(`${CDI}:${level}`, undefined, { [`rbac.authorization.k8s.io/aggregate-to-${level}`]: 'true' }), rules),
    ),
    ...(cloneRole === 'view' ? [] : [role(meta(`${CDI}:${cloneRole}`), [CLONE])]),
    role(meta(CONFIG_READER), [allow(READ, CDI, 'cdiconfigs storageprofiles')]),
    ...(metrics === 'reader' ? [role(meta('cdi-pprof-reader'), [profiling])] : []),
  ];
}

/** Kubernetes lets the operator grant only what it holds itself. */
export const GRANTED = {
  cluster: [
    ...accountsOf(NEWEST_LINE).flatMap(({ clusterRules }) => clusterRules),
    ...peoplesRoles(NEWEST_LINE).flatMap(({ rules = [] }) => rules),
  ],
  local: accountsOf(NEWEST_LINE).flatMap(({ rules = [] }) => rules),
} as const;

export function clusterRbac({ namespace, line }: Model): Component {
  const group = (name: string): Subject => ({ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name });
  const objects = [
    ...accountsOf(line).flatMap(({ name, clusterRole = name, clusterRules }) => [
      role(meta(clusterRole), clusterRules),
      binding(meta(name), [accountSubject(name, namespace)], { name: clusterRole }),
    ]),
    ...peoplesRoles(line),
    binding(meta(CONFIG_READER), [group('system:authenticated'), group('system:serviceaccount')]),
  ];
  return { name: 'cluster-rbac', objects };
}

export function accounts({ namespace, line }: Model): Component {
  const objects = accountsOf(line).flatMap(({ name, localRole = name, rules }) => [
    serviceAccount(meta(name, namespace)),
    ...(rules
      ? [role(meta(localRole, namespace), rules), binding(meta(localRole, namespace), [accountSubject(name)])]
      : []),
  ]);
  return { name: 'accounts', objects, after: ['scc'] };
}
