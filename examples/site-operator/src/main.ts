import { lifecycleStatus } from '@operators/apis';
import * as sdk from '@operators/core';
import { ConfigMap, Deployment, Secret, typeMeta } from '@operators/core';
import * as z from 'zod';

const NAME = 'site-operator';
const VERSION = '1.0.0';
const PREFIX = 'sites.example.org';
const labels = { 'app.kubernetes.io/managed-by': NAME };

const schema = z.object({
  spec: z
    .object({
      image: z.string().min(1),
      replicas: sdk.int32.default(1),
    })
    .describe('What serves the site.'),
  status: lifecycleStatus.optional(),
});

type Site = sdk.KubeObject & z.infer<typeof schema>;
const Site = sdk.customType<Site>(`${PREFIX}/v1`, 'Site', 'Namespaced');

function server({ metadata: { name, namespace }, spec }: Site): Deployment {
  return {
    ...typeMeta(Deployment),
    metadata: { name, namespace, labels },
    spec: {
      replicas: spec.replicas,
      selector: { matchLabels: { site: name } },
      template: {
        metadata: { labels: { site: name } },
        spec: {
          containers: [{ name: 'server', image: spec.image, volumeMounts: [{ name: 'tls', mountPath: '/tls' }] }],
          volumes: [{ name: 'tls', secret: { secretName: `${name}-tls` } }],
        },
      },
    },
  };
}

/** Every site has a line in one ConfigMap, which none of them owns. Without an image, the line is taken out. */
function directoryEntry({ name, namespace }: sdk.Locator, image?: string): sdk.Component {
  const at = { name: 'directory', namespace };
  const entry = sdk.amend({
    type: ConfigMap,
    ...at,
    otherwise: { ...typeMeta(ConfigMap), metadata: at },
    part: (directory) => directory.data?.[name],
    edit(directory) {
      const { [name]: before, ...others } = directory.data ?? {};
      directory.data = image === undefined ? others : { ...others, [name]: image };
    },
  });
  return { name: 'directory', amend: [entry] };
}

const HOUR = 3_600_000;
const validity = { lifetimeMs: 48 * HOUR, refreshMs: 24 * HOUR };

/** Each site has a CA of its own, which signs its serving certificate. */
async function certificates(pass: sdk.Pass<Site>): Promise<sdk.Perishables<undefined>> {
  const { name, namespace = pass.namespace } = pass.at;
  const serving: sdk.CertificateTarget = {
    secret: `${name}-tls`,
    commonName: name,
    dnsNames: sdk.serviceNames(name, namespace),
    usages: ['server'],
    validity,
  };
  const { components } = await sdk.syncCertificates(pass, {
    namespace,
    labels,
    authorities: [{ secret: `${name}-ca`, bundle: `${name}-trust`, validity, targets: [serving] }],
    configAnnotation: `${PREFIX}/validity`,
  });
  return { components, value: undefined };
}

function reconciler(namespace: string): sdk.Reconciler {
  return sdk.defineLifecycle({
    name: 'site',
    for: { type: Site, namespace },
    version: VERSION,
    prefix: PREFIX,
    owns: [Deployment, Secret, ConfigMap].map((type) => ({ type, namespace, labels })),
    repairsFirst: true,
    perishables: certificates,

    resolve(site) {
      if (site.spec.replicas < 0) throw new sdk.InvalidInput({ field: 'spec.replicas', message: 'is negative' });
      return site;
    },

    render: (site) => [
      { name: 'server', objects: [server(site)], needs: [`${site.metadata.name}-tls`] },
      directoryEntry(site.metadata, site.spec.image),
    ],

    hooks: {
      // Garbage collection takes what the site owns, which leaves only its line in the directory.
      async cleanUp(pass) {
        const [result] = await pass.apply([directoryEntry(pass.at)]);
        return result?.state === 'applied';
      },
    },
  });
}

const crd = sdk.generateCrd({
  type: Site,
  versions: [{ schema, statusSubresource: true, columns: [sdk.conditionColumn('Ready'), sdk.AGE_COLUMN] }],
});

sdk.main({
  name: NAME,
  description: 'Serves sites over TLS.',
  version: VERSION,
  environment: z.object({}),
  schemas: { Site: schema },
  namespace: (_, podNamespace) => podNamespace ?? 'sites',
  ports: () => sdk.PLAIN_PORTS,
  lease: () => ({ name: NAME }),
  reconcilers: ({ namespace }) => [reconciler(namespace)],
  install: sdk.plainInstall({
    name: NAME,
    namespace: 'sites',
    image: `localhost/${NAME}:${VERSION}`,
    crds: [crd],
    rules: [
      sdk.allow(`${sdk.READ} update`, PREFIX, 'sites sites/status sites/finalizers'),
      sdk.allow(sdk.MANAGE, '', 'secrets configmaps'),
      sdk.allow(sdk.MANAGE, 'apps', 'deployments'),
      sdk.allow(sdk.READ, '', 'pods'),
    ],
  }),
});
