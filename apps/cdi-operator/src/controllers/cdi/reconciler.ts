import { CDI, dataVolumeStakes, Route } from '@operators/apis';
import {
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  CustomResourceDefinition,
  defineLifecycle,
  installerLabels,
  isTrue,
  type KubeObject,
  type MergeRule,
  type Metrics,
  type Outcome,
  type PassTools,
  type Reconciler,
  Secret,
  type Setting,
  singletonClaim,
} from '@operators/core';
import { certificates } from './certificates.ts';
import { claimConfigAuthority } from './prepare.ts';
import type { Config } from '../../config.ts';
import { gather } from './gather.ts';
import { dumpInstallStrategy } from './install-strategy.ts';
import { API_SERVICE, CLAIM, COMMON_LABELS, COMPONENT, PREFIX, RELATED, UPLOAD_PROXY } from '../../names.ts';
import { render } from './render/index.ts';
import { PVC_WEBHOOK } from './render/registrations.ts';
import { resolve } from './resolve.ts';
import { migrateCrds } from './stored-versions.ts';
import { removeWorkers } from './teardown.ts';
import { inputs, ownedKinds } from './watches.ts';

/** Managed clusters, AKS for one, add their own terms to every webhook. */
const webhook: MergeRule = { keep: ['webhooks.*.namespaceSelector'] };

const CLUSTER_RESOURCES = [CustomResourceDefinition, ClusterRole, ClusterRoleBinding].map(({ kind }) => kind);

/** What depends on the cluster's APIs or on the operands, as the Route and the monitoring objects do, has no version. */
function versioned({ kind, metadata: { name, labels = {} } }: KubeObject): boolean {
  if (labels[COMPONENT] === API_SERVICE) return name !== PVC_WEBHOOK;
  return kind === CustomResourceDefinition.kind || labels.app === COMMON_LABELS.app;
}

function readyGauge(metrics: Metrics): (resource: CDI) => void {
  const gauge = metrics.gauge(
    'kubevirt_cdi_cr_ready',
    '1 when CDI is available, 0 when it is neither available nor progressing, -1 until that is known.',
  );
  gauge.set(-1);
  return (resource) => {
    if (isTrue(resource, 'Available')) gauge.set(1);
    else if (!isTrue(resource, 'Progressing')) gauge.set(0);
  };
}

function announceInjections({ events }: PassTools, { changes }: Outcome): void {
  for (const { ref, action, live, error } of changes) {
    if (ref.kind !== Route.kind || ref.name === UPLOAD_PROXY || action !== 'update' || error || !live) continue;
    events.emit(live, {
      type: 'Normal',
      reason: 'UploadProxyRouteInjectSuccess',
      message: "The Route now trusts the upload proxy's CA",
    });
  }
}

export function cdiReconciler({ config, namespace, metrics }: Setting<Config>): Reconciler {
  const neverPruned = [Secret.kind, ConfigMap.kind, ...(config.clusterResources ? [] : CLUSTER_RESOURCES)];
  return defineLifecycle({
    name: 'cdi-operator-controller',
    for: { type: CDI },
    statusSubresource: false,
    version: config.version,
    prefix: PREFIX,
    owns: ownedKinds(namespace),
    policy: { rules: { ValidatingWebhookConfiguration: webhook, MutatingWebhookConfiguration: webhook } },
    versioned,
    prunable: ({ kind }) => !neverPruned.includes(kind),
    perishables: certificates,
    gather: (pass) => gather(pass, config),
    resolve: (resource, facts) => resolve(resource, facts, config, namespace),
    render,
    async stakes({ metadata, spec }, view) {
      const { warnings, refusal } = await dataVolumeStakes(view, spec.uninstallStrategy);
      const managed = metadata.labels?.['app.kubernetes.io/managed-by'] === 'hco-operator';
      return {
        warnings: managed
          ? [...warnings, 'A HyperConverged made this CDI, and makes it again while it exists']
          : warnings,
        refusal,
      };
    },
    hooks: {
      ...singletonClaim({
        type: CDI,
        name: CLAIM,
        labels: (resource) => ({ [PREFIX]: '', ...RELATED, ...installerLabels(resource) }),
      }),
      watchRegistrator: () => inputs(namespace),
      configUpdater: claimConfigAuthority,
      async afterApply(pass, outcome) {
        announceInjections(pass, outcome);
        if (config.dumpInstallStrategy) await dumpInstallStrategy(pass, outcome);
        await migrateCrds(pass, outcome);
      },
      observe: readyGauge(metrics),
      cleanUp: removeWorkers,
    },
  });
}
