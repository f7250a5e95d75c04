import { CDI, CDIConfig, cdiSchema, tlsPolicy } from '@operators/apis';
import {
  defineOperator,
  kubernetesAuthorizer,
  messageOf,
  type Operator,
  prepareKeys,
  type Runtime,
} from '@operators/core';
import { KEY_COUNT } from './controllers/cdi/certificates.ts';
import { type Config, environment } from './config.ts';
import { HEALTH_PORT, manifests, METRICS_PORT } from './install/manifests.ts';
import { CDI_VERSION, CONFIG, OPERATOR } from './names.ts';
import { cdiReconciler } from './controllers/cdi/reconciler.ts';
import { ALPHA } from './controllers/cdi/stored-versions.ts';

/** Standbys serve metrics too, so this follows the cache and not the passes. */
function followTlsProfile({ cache, metricsServer, log }: Runtime<Config>): void {
  const follow = (config?: CDIConfig): void => {
    try {
      metricsServer?.setTls(tlsPolicy(config?.spec.tlsSecurityProfile));
    } catch (error) {
      log.warn(
        { error: messageOf(error) },
        "CDIConfig's spec.tlsSecurityProfile cannot be used; the metrics port keeps its ciphers",
      );
    }
  };
  follow();
  const { informer } = cache.follow({ type: CDIConfig, name: CONFIG }, () => follow(informer.store.get(CONFIG)));
}

/** With no resource yet, an install is what comes next. */
function prepareForInstall({ cache }: Runtime<Config>): void {
  const { informer } = cache.follow({ type: CDI }, () => undefined);
  informer.ready().then(
    () => informer.store.list().length === 0 && prepareKeys(KEY_COUNT),
    () => undefined,
  );
}

export const cdiOperator: Operator<Config> = defineOperator({
  name: OPERATOR,
  description: 'Installs the Containerized Data Importer, and keeps it right.',
  version: CDI_VERSION,
  eventSource: 'operator-controller',
  environment,
  namespace: (_, podNamespace) => podNamespace ?? 'cdi',
  lease: () => ({ name: 'cdi-operator-leader-election-helper' }),
  ports: () => ({ health: `:${HEALTH_PORT}`, metrics: `:${METRICS_PORT}` }),
  metricsAuthorizer: (_, client) => kubernetesAuthorizer(client),
  reconcilers: (setting) => [cdiReconciler(setting)],
  start(runtime) {
    followTlsProfile(runtime);
    prepareForInstall(runtime);
  },
  install: {
    namespace: 'cdi',
    image: `localhost/${OPERATOR}:${CDI_VERSION}`,
    deployment: OPERATOR,
    flags: [
      {
        name: 'network-policies',
        description: "also print the policies that let CDI's traffic through a namespace that denies the rest",
      },
    ],
    manifests,
  },
  schemas: { [CDI.kind]: cdiSchema },
  convert: (object) =>
    object.kind === CDI.kind && object.apiVersion === `cdi.kubevirt.io/${ALPHA}`
      ? { ...object, apiVersion: CDI.apiVersion }
      : object,
});
