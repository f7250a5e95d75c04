/** A small operator for the SDK's tests: a Widget lists the objects that it wants, and may ask for a certificate. */
import * as z from 'zod';
import {
  type Callbacks,
  ConfigMap,
  CustomResourceDefinition,
  customType,
  defineLifecycle,
  defineOperator,
  InvalidInput,
  type KubeObject,
  type LifecycleHooks,
  NetworkPolicy,
  type Operator,
  type Reconciler,
  Secret,
  Service,
  syncCertificates,
} from '../src/index.ts';

export const Widget = customType('example.test/v1', 'Widget', 'Namespaced');
export const PREFIX = 'example.test';
export const LEASE = 'widget-operator';

const HOUR = 3_600_000;

export interface Behaviour extends Pick<Operator, 'countsEventsBy'> {
  version?: string;
  callbacks?: Callbacks;
  hooks?: LifecycleHooks<KubeObject>;
  /** Stands in for the usual reconciler. */
  reconciler?: Reconciler;
}

function certificate(namespace: string, labels: Record<string, string>) {
  const target = {
    secret: 'serving',
    commonName: 'widget',
    usages: ['server'],
    validity: { lifetimeMs: 2 * HOUR, refreshMs: HOUR },
  };
  const authority = {
    secret: 'signer',
    bundle: 'bundle',
    validity: { lifetimeMs: 4 * HOUR, refreshMs: 2 * HOUR },
    targets: [target],
  };
  return { namespace, authorities: [authority], labels, configAnnotation: `${PREFIX}/certConfig` };
}

function reconciler(namespace: string, { version = '1.0.0', callbacks, hooks }: Behaviour) {
  const labels = { [`${PREFIX}/home`]: namespace };
  const isGlobal = ({ kind }: KubeObject) => kind === CustomResourceDefinition.kind;
  const placed = (object: KubeObject) => ({
    ...object,
    metadata: {
      ...object.metadata,
      ...(!isGlobal(object) && { namespace }),
      labels: { ...object.metadata.labels, ...labels },
    },
  });
  return defineLifecycle({
    name: 'widget',
    for: { type: Widget, namespace },
    version,
    prefix: PREFIX,
    owns: [ConfigMap, Secret, Service, NetworkPolicy, CustomResourceDefinition].map((type) => ({
      type,
      namespace,
      labels,
    })),
    policy: { callbacks, ignoreAnnotation: `${PREFIX}/ignore` },
    hooks,
    async perishables(pass) {
      const sync = pass.resource.spec.certificate
        ? await syncCertificates(pass, certificate(namespace, labels))
        : undefined;
      return { value: undefined, components: sync?.components ?? [] };
    },
    gather: () => Promise.resolve(undefined),
    resolve({ spec }) {
      if (spec.broken) throw new InvalidInput({ field: 'spec.broken', message: 'must be false' });
      return (spec.objects ?? []).map(placed);
    },
    render: (objects) => [
      { name: 'local', objects: objects.filter((object) => !isGlobal(object)) },
      { name: 'global', objects: objects.filter(isGlobal), owner: null },
    ],
  });
}

export function widgetOperator(behaviour: Behaviour): Operator {
  return defineOperator({
    name: 'widget-operator',
    description: 'Makes what a Widget lists.',
    version: '1.0.0',
    countsEventsBy: behaviour.countsEventsBy,
    environment: z.object({}),
    namespace: (_, podNamespace) => podNamespace,
    ports: () => ({ health: '127.0.0.1:0', metrics: '127.0.0.1:0' }),
    lease: () => ({ name: LEASE }),
    reconcilers: ({ namespace }) => [behaviour.reconciler ?? reconciler(namespace, behaviour)],
    install: { namespace: 'widgets', image: 'widget-operator', deployment: 'widget-operator', manifests: () => [] },
    schemas: {},
  });
}
