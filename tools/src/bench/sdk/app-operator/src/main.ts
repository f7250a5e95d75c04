/** The ordinary operator that the SDK is measured with: an App in any namespace gets one Deployment, and its count. */
import * as sdk from '@operators/core';
import { Deployment, typeMeta } from '@operators/core';
import * as z from 'zod';

const NAME = 'app-operator';
const GROUP = 'bench.example.org';
const labels = { 'app.kubernetes.io/managed-by': NAME };

const schema = z.object({
  spec: z.object({ image: z.string(), replicas: sdk.int32 }),
  status: z.object({ observedGeneration: sdk.int64.optional(), readyReplicas: sdk.int32.optional() }).optional(),
});

type App = sdk.KubeObject & z.infer<typeof schema>;
const App = sdk.customType<App>(`${GROUP}/v1`, 'App', 'Namespaced');

function deployment({ metadata: { name, namespace }, spec: { image, replicas } }: App): Deployment {
  const template = { metadata: { labels: { app: name } }, spec: { containers: [{ name: 'main', image }] } };
  return {
    ...typeMeta(Deployment),
    metadata: { name, namespace, labels },
    spec: { replicas, selector: { matchLabels: { app: name } }, template },
  };
}

const reconciler = sdk.defineReconciler({
  name: 'app',
  for: { type: App },
  owns: [{ type: Deployment, labels }],
  policy: { recordAnnotation: `${GROUP}/applied` },
  render: (app: App) => [{ name: 'main', objects: [deployment(app)] }],
  announce: () => [],
  async report(pass, { components, errors }) {
    if (errors.length > 0) return;
    const [{ live } = {}] = sdk.workloadsOf(components);
    const readyReplicas = (live && sdk.isType(live, Deployment) ? live.status?.readyReplicas : undefined) ?? 0;
    await pass.setStatus({ observedGeneration: pass.resource.metadata.generation, readyReplicas });
  },
});

sdk.main({
  name: NAME,
  description: 'Runs a Deployment for each App.',
  version: '1.0.0',
  environment: z.object({}),
  schemas: { App: schema },
  namespace: () => NAME,
  ports: () => sdk.PLAIN_PORTS,
  lease: () => ({ name: NAME }),
  reconcilers: () => [reconciler],
  install: sdk.plainInstall({
    name: NAME,
    namespace: NAME,
    image: `localhost/${NAME}:1.0.0`,
    crds: [sdk.generateCrd({ type: App, versions: [{ schema, statusSubresource: true }] })],
    rules: [],
    clusterRules: [
      sdk.allow(`${sdk.READ} update`, GROUP, 'apps apps/status apps/finalizers'),
      sdk.allow(sdk.MANAGE, 'apps', 'deployments'),
    ],
  }),
});
