import { defineOperator, type Operator, prepareKeys, type Runtime } from '@operators/core';
import { addonReconcilers } from './controllers/addons/index.ts';
import { SECRETS } from './common/certificates/typha.ts';
import { crdReconciler } from './controllers/crds/reconciler.ts';
import { checkedNamespace, type Config, environment } from './config.ts';
import { FLAGS, shortcut } from './install/commands.ts';
import { manifests } from './install/manifests.ts';
import { OWN_KINDS } from './api/crds.ts';
import { OPERATOR, UPSTREAM_VERSION } from './names.ts';
import { networkPolicyReconciler } from './common/network-policy.ts';
import { installationReconciler } from './controllers/installation/reconciler.ts';
import { finishTeardown } from './controllers/installation/teardown.ts';
import { INSTALLATION } from './common/watches.ts';

const NAME = 'calico-operator';

/** With no resource yet, an install is what comes next. */
function prepareForInstall({ cache }: Runtime<Config>): void {
  const { informer } = cache.follow(INSTALLATION, () => undefined);
  informer.ready().then(
    () => informer.store.list().length === 0 && prepareKeys(SECRETS.length),
    () => undefined,
  );
}

export const calicoOperator: Operator<Config> = defineOperator<Config>({
  name: NAME,
  description: 'Installs Calico, and keeps it right.',
  version: UPSTREAM_VERSION,
  environment,
  flags: FLAGS,
  shortcut,
  namespace: (config, podNamespace) => checkedNamespace(config.namespace ?? podNamespace ?? OPERATOR),
  lease: ({ flags }) => (flags['enable-leader-election'] === false ? undefined : { name: 'operator-lock' }),
  // On the host network, a port that nobody asked for could collide with another program's.
  ports: ({ config }) => ({ health: '0', metrics: config.metricsAddress }),
  reconcilers: (setting) => [
    installationReconciler(setting),
    networkPolicyReconciler(setting),
    ...addonReconcilers(setting),
    ...(setting.flags['manage-crds'] ? [crdReconciler(setting)] : []),
  ],
  start: prepareForInstall,
  beforeStop: finishTeardown,
  install: {
    namespace: OPERATOR,
    image: `localhost/${NAME}:${UPSTREAM_VERSION}`,
    deployment: OPERATOR,
    manifests: (options) => manifests({ ...options, namespace: checkedNamespace(options.namespace) }),
  },
  schemas: Object.fromEntries(OWN_KINDS.map(({ type, schema }) => [type.kind, schema])),
});
