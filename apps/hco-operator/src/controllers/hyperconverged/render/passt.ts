/** The passt network binding: its CNI plugin on every node, and the attachment that calls it. */
import { DaemonSet, hostPathVolume } from '@operators/core';
import { exactly } from '../../../api/operands/exact.ts';
import type { NetworkBinding } from '../../../api/operands/kubevirt.ts';
import { NetworkAttachmentDefinition } from '../../../api/operands/network.ts';
import { ANNOTATIONS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { annotated, definePart, onOpenShift, type Operand } from './operand.ts';
import { account, daemonPlacement, privilegedConstraints } from './parts.ts';
import { omitEmpty } from './values.ts';

const NAME = 'passt-binding-cni';
const COMPONENT = 'network';
const PLUGIN = 'kubevirt-passt-binding';
const CNI_BIN = '/opt/cni/bin';
const ATTACHMENT = { name: 'primary-udn-kubevirt-binding', namespace: 'default' };
const CNI_CONFIG = { cniVersion: '1.0.0', name: ATTACHMENT.name, plugins: [{ type: PLUGIN }] };

/** This script must stay exactly as running installations have it, since any change restarts a pod on every node. */
const INSTALL = [
  `ls -la "/cni/${PLUGIN}"`,
  `cp -f "/cni/${PLUGIN}" "${CNI_BIN}"`,
  'echo "passt binding CNI plugin installation complete..sleep infinity"',
  'sleep 2147483647',
];

const enabled = annotated(ANNOTATIONS.passt);

/** Its entry among KubeVirt's network bindings. */
export function passtBinding(model: Model): Record<string, NetworkBinding> {
  const passt = omitEmpty({
    computeResourceOverhead: { requests: { memory: '250Mi' } },
    migration: {},
    networkAttachmentDefinition: `${ATTACHMENT.namespace}/${ATTACHMENT.name}`,
    sidecarImage: model.config.PASST_SIDECAR_IMAGE,
  });
  return enabled(model) ? { passt: exactly<NetworkBinding>()(passt) } : {};
}

const cni = { name: NAME, component: COMPONENT };

const installer = definePart({
  type: DaemonSet,
  ...cni,
  rule: { keep: ['spec.template.metadata.annotations.description'] },
  render: (model, metadata) => ({
    metadata: { ...metadata, labels: { ...metadata.labels, tier: 'node' } },
    spec: {
      selector: { matchLabels: { name: NAME } },
      updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: '10%' } },
      template: {
        metadata: {
          labels: { app: NAME, name: NAME, tier: 'node' },
          annotations: { description: "Copies passt's CNI plugin onto the node" },
        },
        spec: {
          ...daemonPlacement(model, COMPONENT),
          priorityClassName: 'system-cluster-critical',
          serviceAccountName: model.openShift && NAME,
          containers: [
            {
              name: 'installer',
              image: model.config.PASST_CNI_IMAGE,
              imagePullPolicy: 'IfNotPresent',
              command: ['/bin/sh', '-ce'],
              args: [INSTALL.join('\n')],
              resources: { requests: { cpu: '10m', memory: '15Mi' } },
              securityContext: { privileged: true },
              terminationMessagePolicy: 'FallbackToLogsOnError',
              volumeMounts: [{ name: 'cnibin', mountPath: CNI_BIN }],
            },
          ],
          volumes: [hostPathVolume('cnibin', model.openShift ? '/var/lib/cni/bin' : CNI_BIN)],
        },
      },
    },
  }),
});

export const passt: Operand = {
  enabled,
  parts: [
    installer,
    definePart({
      type: NetworkAttachmentDefinition,
      ...ATTACHMENT,
      component: COMPONENT,
      render: () => ({ spec: { config: JSON.stringify(CNI_CONFIG, undefined, 2) } }),
    }),
    { ...account(cni), when: onOpenShift },
    privilegedConstraints(cni),
  ],
};
