import { lifecycleStatus } from '@operators/apis';
import * as sdk from '@operators/core';
import { ConfigMap, Deployment, Secret, typeMeta } from '@operators/core';
import * as z from 'zod';

const PREFIX = 'sites.example.org';
const labels = { 'app.kubernetes.io/managed-by': 'site-operator' };
const validity = { lifetimeMs: 48 * 3_600_000, refreshMs: 24 * 3_600_000 };

const spec = z.object({ image: z.string().min(1), replicas: sdk.int32.default(1) }).describe('What serves the site.');
const schema = z.object({ spec, status: lifecycleStatus.optional() });
type Site = sdk.KubeObject & z.infer<typeof schema>;
const Site = sdk.customType<Site>(`${PREFIX}/v1`, 'Site', 'Namespaced');

/** Every site has a line in one ConfigMap, which none of them owns. */
function directory(namespace: string, edit: (data: sdk.StringMap) => sdk.StringMap): sdk.Component {
  const at = { name: 'directory', namespace };
  const otherwise = { ...typeMeta(ConfigMap), metadata: at };
  const amend = [sdk.amend({ type: ConfigMap, ...at, otherwise, edit: (map) => (map.data = edit(map.data ?? {})) })];
  return { name: 'directory', amend };
}

function server({ metadata: { name, namespace }, spec: { image, replicas } }: Site): Deployment {
  const containers = [{ name: 'server', image, volumeMounts: [{ name: 'tls', mountPath: '/tls' }] }];
  const volumes = [{ name: 'tls', secret: { secretName: `${name}-tls` } }];
  const template = { metadata: { labels: { site: name } }, spec: { containers, volumes } };
  const selector = { matchLabels: { site: name } };
  return { ...typeMeta(Deployment), metadata: { name, namespace, labels }, spec: { replicas, selector, template } };
}

function reconciler(namespace: string): sdk.Reconciler {
  return sdk.defineLifecycle({
    name: 'site',
    for: { type: Site, namespace },
    version: '1.0.0',
    prefix: PREFIX,
    owns: [Deployment, Secret, ConfigMap].map((type) => ({ type, namespace, labels })),
    async perishables(pass) {
      const { name } = pass.at;
      const dnsNames = sdk.serviceNames(name, namespace);
      const targets = [{ secret: `${name}-tls`, commonName: name, dnsNames, usages: ['server' as const], validity }];
      const authorities = [{ secret: `${name}-ca`, bundle: `${name}-trust`, validity, targets }];
      const configAnnotation = `${PREFIX}/validity`;
      const { components } = await sdk.syncCertificates(pass, { namespace, labels, authorities, configAnnotation });
      return { components, value: undefined };
    },
    gather: () => Promise.resolve(undefined),
    resolve(site) {
      if (site.spec.replicas < 0) throw new sdk.InvalidInput({ field: 'spec.replicas', message: 'is negative' });
      return site;
    },
    render: (site) => [
      { name: 'server', objects: [server(site)], needs: [`${site.metadata.name}-tls`] },
      directory(namespace, (data) => ({ ...data, [site.metadata.name]: site.spec.image })),
    ],
    hooks: {
      async cleanUp(pass) {
        const [result] = await pass.apply([directory(namespace, ({ [pass.at.name]: _, ...others }) => others)]);
        return result?.state === 'applied';
      },
    },
  });
}

const columns = [sdk.conditionColumn('Ready'), sdk.AGE_COLUMN];
sdk.main({
  name: 'site-operator',
  description: 'Serves sites over TLS.',
  version: '1.0.0',
  environment: z.object({}),
  schemas: { Site: schema },
  namespace: (_, podNamespace) => podNamespace ?? 'sites',
  ports: () => sdk.PLAIN_PORTS,
  lease: () => ({ name: 'site-operator' }),
  reconcilers: ({ namespace }) => [reconciler(namespace)],
  install: sdk.plainInstall({
    name: 'site-operator',
    namespace: 'sites',
    image: 'localhost/site-operator:1.0.0',
    crds: [sdk.generateCrd({ type: Site, versions: [{ schema, statusSubresource: true, columns }] })],
    rules: [
      sdk.allow(`${sdk.READ} update`, PREFIX, 'sites sites/status sites/finalizers'),
      sdk.allow(sdk.MANAGE, '', 'secrets configmaps'),
      sdk.allow(sdk.MANAGE, 'apps', 'deployments'),
      sdk.allow(sdk.READ, '', 'pods'),
    ],
  }),
});
