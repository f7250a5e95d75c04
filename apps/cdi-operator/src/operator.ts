import { CDIConfig, followTlsProfile } from '@operators/apis';
import { defineOperator, kubernetesAuthorizer, type Operator, prepareKeysForInstall } from '@operators/core';
import { CDI, cdiSchema, convertAlpha } from './api/cdi.ts';
import { type Config, environment } from './config.ts';
import { KEY_COUNT } from './controllers/cdi/certificates.ts';
import { cdiReconciler } from './controllers/cdi/reconciler.ts';
import { imagesFor } from './controllers/cdi/resolve.ts';
import { releaseOwnCrd } from './controllers/cdi/stored-versions.ts';
import { HEALTH_PORT, manifests, METRICS_PORT } from './install/manifests.ts';
import { CONFIG, OPERATOR } from './names.ts';
import { CDI_VERSION, OPERATOR_IMAGE } from './release.ts';

export const cdiOperator: Operator<Config> = defineOperator({
  name: OPERATOR,
  description: 'Installs the Containerized Data Importer, and keeps it right.',
  version: CDI_VERSION,
  eventSource: 'operator-controller',
  environment,
  namespace: (_, podNamespace) => podNamespace ?? 'cdi',
  lease: () => ({ name: 'cdi-operator-leader-election-helper' }),
  ports: () => ({ health: `:${HEALTH_PORT}`, metrics: `:${METRICS_PORT}` }),
  metricsAuthorizer: ({ config }, client) =>
    config.line.metrics === 'reader' ? kubernetesAuthorizer(client) : 'anyone',
  reconcilers: (context) => [cdiReconciler(context)],
  async start(runtime) {
    followTlsProfile(
      runtime,
      async (view) => (await view.get(CDIConfig, { name: CONFIG }))?.spec.tlsSecurityProfile,
      runtime.metricsServer,
    );
    prepareKeysForInstall(runtime, { type: CDI }, KEY_COUNT);
    await releaseOwnCrd(runtime);
  },
  install: {
    namespace: 'cdi',
    image: OPERATOR_IMAGE,
    deployment: OPERATOR,
    flags: [
      {
        name: 'network-policies',
        description: "also print the policies that let CDI's traffic through a namespace that denies the rest",
      },
    ],
    manifests,
  },
  images: (config) => Object.values(imagesFor(config)),
  schemas: { [CDI.kind]: cdiSchema },
  convert: convertAlpha,
});
