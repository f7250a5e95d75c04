import { PriorityClass } from '@operators/core';
import { unreadableDuration } from '../../../api/checks.ts';
import { KubeVirt } from '../../../api/operands/kubevirt.ts';
import { HCO_NAME, PART_OF, PRIORITY_CLASS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { PATCHES } from './jsonpatch.ts';
import { kubevirtConfiguration } from './kubevirt-configuration.ts';
import { definePart, type Part } from './operand.ts';
import { certConfig, duration, omitEmpty, placement, throwIfAny } from './values.ts';

export const PRIORITY_FIELDS = {
  value: 1_000_000_000,
  description: "For KubeVirt's own components, and nothing else.",
} as const;

export const priorityClass: Part = definePart({
  type: PriorityClass,
  name: PRIORITY_CLASS,
  component: 'compute',
  render: () => PRIORITY_FIELDS,
});

const EVEN_PARITY = 'alpha.kubevirt.io/EmulatorThreadCompleteToEvenParity';

function infra({ spec, nodes }: Model) {
  const nodePlacement = placement(spec.infra);
  // Left to itself, KubeVirt asks for control-plane nodes. An empty placement lifts that.
  if (!nodePlacement && !nodes.hasControlPlane)
    return { nodePlacement: {}, replicas: nodes.infraHighlyAvailable ? undefined : 1 };
  return nodes.controlPlaneHighlyAvailable ? nodePlacement && { nodePlacement } : { nodePlacement, replicas: 1 };
}

function workloadUpdates({ spec }: Model) {
  const { batchEvictionInterval: interval, batchEvictionSize, workloadUpdateMethods } = spec.workloadUpdateStrategy;
  throwIfAny(unreadableDuration('spec.workloadUpdateStrategy.batchEvictionInterval', interval));
  return { batchEvictionInterval: duration(interval), batchEvictionSize, ...omitEmpty({ workloadUpdateMethods }) };
}

export const kubevirt: Part = definePart({
  type: KubeVirt,
  name: `kubevirt-${HCO_NAME}`,
  component: 'compute',
  reports: { wanted: 'KUBEVIRT_VERSION', found: 'observedKubeVirtVersion' },
  patchedBy: PATCHES.kubevirt,
  rule: { exact: [['metadata', 'annotations', EVEN_PARITY]] },
  render(model, metadata) {
    const { spec, config, namespace } = model;
    const nodePlacement = placement(spec.workloads);
    return {
      metadata: { ...metadata, annotations: spec.featureGates.alignCPUs ? { [EVEN_PARITY]: '' } : undefined },
      spec: {
        certificateRotateStrategy: { selfSigned: certConfig(spec) },
        configuration: kubevirtConfiguration(model),
        customizeComponents: {},
        infra: infra(model),
        productComponent: 'compute',
        productName: PART_OF,
        productVersion: config.HCO_KV_IO_VERSION,
        serviceMonitorNamespace: namespace,
        uninstallStrategy: spec.uninstallStrategy,
        workloadUpdateStrategy: workloadUpdates(model),
        workloads: nodePlacement && { nodePlacement },
      },
    };
  },
});
