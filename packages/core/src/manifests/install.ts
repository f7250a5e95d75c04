import type { Flag, Flags } from '../input/flags.ts';
import { type CustomResourceDefinition, Deployment, Namespace } from '../object/kinds.ts';
import { typeMeta } from '../object/meta.ts';
import type { PolicyRule } from '../object/parts.ts';
import type { KubeObject } from '../object/types.ts';
import { restrictedContainer } from './pods.ts';
import { accountSubject, allow, binding, READ, role, serviceAccount } from './rbac.ts';

export interface ManifestOptions {
  namespace: string;
  image: string;
  /** The values of `Install.flags`. */
  flags?: Flags;
}

/** How an operator itself is installed. */
export interface Install {
  /** Defaults of `manifests`. */
  namespace: string;
  image: string;
  /** The Deployment in `manifests` that runs `run`. */
  deployment: string;
  /** Further flags of `manifests`. */
  flags?: readonly Flag[];
  manifests(options: ManifestOptions): KubeObject[];
}

export interface PlainInstall {
  /** Of the Deployment, its service account and its roles. */
  name: string;
  /** Defaults of `manifests`. */
  namespace: string;
  image: string;
  crds: readonly CustomResourceDefinition[];
  /** What it may do in its namespace, beside keeping its lease and recording events. */
  rules: readonly PolicyRule[];
  /** What it may do everywhere. With a rule here for its own resources, it may record events everywhere too. */
  clusterRules?: readonly PolicyRule[];
}

export const PLAIN_PORTS = { health: ':8081', metrics: ':8080' } as const;

function deployment(name: string, namespace: string, image: string): Deployment {
  const labels = { 'app.kubernetes.io/name': name };
  const port = Number(PLAIN_PORTS.health.slice(1));
  const container = {
    name,
    image,
    startupProbe: { httpGet: { path: '/healthz', port }, periodSeconds: 2, failureThreshold: 150 },
    livenessProbe: { httpGet: { path: '/healthz', port } },
    readinessProbe: { httpGet: { path: '/readyz', port } },
    resources: { requests: { cpu: '10m', memory: '80Mi' } },
    securityContext: { ...restrictedContainer(), readOnlyRootFilesystem: true },
  };
  return {
    ...typeMeta(Deployment),
    metadata: { name, namespace, labels },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { serviceAccountName: name, containers: [container] } },
    },
  };
}

/** The `install` of an operator that has no older Deployment to be compatible with. It serves on `PLAIN_PORTS`. */
export function plainInstall({ name, crds, rules, clusterRules = [], ...defaults }: PlainInstall): Install {
  const events = allow('create patch', '', 'events');
  const own = [allow('get create update', 'coordination.k8s.io', 'leases'), events];
  // An event goes into the namespace of the resource that it is about.
  const servesAll = clusterRules.some(({ apiGroups }) => crds.some(({ spec }) => apiGroups?.includes(spec.group)));
  // The cache follows CRDs to learn when a missing API appears.
  const discovery = allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions');
  return {
    ...defaults,
    deployment: name,
    manifests: ({ namespace, image }): KubeObject[] => [
      { ...typeMeta(Namespace), metadata: { name: namespace } },
      ...crds,
      serviceAccount({ name, namespace }),
      role({ name, namespace }, [...own, ...rules]),
      binding({ name, namespace }, [accountSubject(name, namespace)]),
      role({ name }, [discovery, ...(servesAll ? [events] : []), ...clusterRules]),
      binding({ name }, [accountSubject(name, namespace)]),
      deployment(name, namespace, image),
    ],
  };
}
