import { defineOperator, type Operator, prepareKeysForInstall } from '@operators/core';
import { OWN_KINDS } from './api/crds.ts';
import { everyImage } from './common/installation/images.ts';
import { INSTALLATION } from './common/watches.ts';
import { checkedNamespace, type Config, environment, FLAGS } from './config.ts';
import { addonReconciler } from './controllers/addons/reconciler.ts';
import { ADDONS } from './controllers/addons/render/index.ts';
import { admissionReconciler } from './controllers/admission/reconciler.ts';
import { crdReconciler } from './controllers/crds/reconciler.ts';
import { SECRETS } from './controllers/installation/certificates.ts';
import { installationReconciler } from './controllers/installation/reconciler.ts';
import { finishTeardown } from './controllers/installation/teardown.ts';
import { policiesReconciler } from './controllers/policies/reconciler.ts';
import { tierReconciler } from './controllers/tier/reconciler.ts';
import { ASSUMED_APIS, assumedObjects } from './install/assumptions.ts';
import { shortcut } from './install/commands.ts';
import { convertCommand } from './install/convert.ts';
import { manifests } from './install/manifests.ts';
import { OPERATOR, PROGRAM } from './names.ts';
import { OPERATOR_IMAGE, UPSTREAM_VERSION } from './release.ts';

export const calicoOperator: Operator<Config> = defineOperator<Config>({
  name: PROGRAM,
  description: 'Installs Calico, and keeps it right.',
  version: UPSTREAM_VERSION,
  // Upstream's role may not patch them.
  countsEventsBy: 'update',
  environment,
  flags: FLAGS,
  shortcut,
  namespace: (config, podNamespace) => checkedNamespace(config.namespace ?? podNamespace ?? OPERATOR),
  lease: ({ flags }) => (flags['enable-leader-election'] === false ? undefined : { name: 'operator-lock' }),
  // On the host network, a port that nobody asked for could collide with another program's.
  ports: ({ config }) => ({ health: '0', metrics: config.metricsAddress }),
  reconcilers: (startup) => [
    installationReconciler(startup),
    policiesReconciler(startup),
    ...ADDONS.map((addon) => addonReconciler(addon, startup)),
    tierReconciler(ADDONS, startup),
    ...(startup.flags['manage-crds'] ? [crdReconciler(startup), admissionReconciler(startup)] : []),
  ],
  start: (runtime) => prepareKeysForInstall(runtime, INSTALLATION, SECRETS.length),
  beforeStop: finishTeardown,
  install: {
    namespace: OPERATOR,
    image: OPERATOR_IMAGE,
    deployment: OPERATOR,
    manifests: (options) => manifests({ ...options, namespace: checkedNamespace(options.namespace) }),
  },
  images: ({ mirror }) => everyImage(mirror),
  guardsRollouts: true,
  printers: { convert: convertCommand },
  assumes: assumedObjects,
  assumedApis: ASSUMED_APIS,
  schemas: Object.fromEntries(OWN_KINDS.map(({ type, schema }) => [type.kind, schema])),
});
