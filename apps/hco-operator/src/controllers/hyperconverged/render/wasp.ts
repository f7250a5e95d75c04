/** The agent that lets VMs swap, which overcommitted memory needs. */
import { allow, DaemonSet, hostPathVolume, type PolicyRule } from '@operators/core';
import { ANNOTATIONS } from '../../../names.ts';
import { definePart, onOpenShift, type Operand } from './operand.ts';
import { account, clusterAccess, daemonPlacement, fromField, privilegedConstraints, RUN_AS_ANY } from './parts.ts';

const AGENT = 'wasp-agent';
const ACCOUNT = { name: 'wasp', component: AGENT };
const ROOTS = ['host', 'rootfs'];

export const WASP_RULES: readonly PolicyRule[] = [allow('list watch', '', 'pods')];

function autopilotSwaps(features = ''): boolean {
  return features.trim() === 'true' || features.split(',').some((feature) => feature.trim() === 'swap-enable');
}

const agent = definePart({
  type: DaemonSet,
  name: AGENT,
  component: AGENT,
  render: (model, { labels }) => ({
    spec: {
      selector: { matchLabels: { name: AGENT } },
      updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } },
      template: {
        metadata: { labels: { ...labels, name: AGENT, 'np.kubevirt.io/allow-access-cluster-services': 'true' } },
        spec: {
          ...daemonPlacement(model, AGENT),
          hostPID: true,
          hostUsers: true,
          priorityClassName: 'system-node-critical',
          serviceAccountName: ACCOUNT.name,
          terminationGracePeriodSeconds: 5,
          containers: [
            {
              name: AGENT,
              image: model.config.WASP_AGENT_IMAGE,
              imagePullPolicy: 'IfNotPresent',
              env: [{ name: 'VERBOSITY', value: '1' }, fromField('NODE_NAME', 'spec.nodeName')],
              resources: { requests: { cpu: '100m', memory: '50M' } },
              securityContext: { privileged: true },
              terminationMessagePolicy: 'FallbackToLogsOnError',
              volumeMounts: ROOTS.map((name) => ({ name, mountPath: `/${name}` })),
            },
          ],
          volumes: ROOTS.map((name) => hostPathVolume(name, '/')),
        },
      },
    },
  }),
});

export const wasp: Operand = {
  supported: onOpenShift,
  enabled: ({ spec, annotations }) =>
    spec.higherWorkloadDensity.memoryOvercommitPercentage > 100 && !autopilotSwaps(annotations[ANNOTATIONS.autopilot]),
  parts: [
    account(ACCOUNT),
    privilegedConstraints(ACCOUNT, {
      allowHostIPC: true,
      allowHostNetwork: true,
      allowHostPID: true,
      allowHostPorts: true,
      allowedCapabilities: ['*'],
      allowedUnsafeSysctls: ['*'],
      seccompProfiles: ['*'],
      supplementalGroups: RUN_AS_ANY,
    }),
    agent,
    ...clusterAccess({ name: 'wasp-cluster', component: AGENT }, ACCOUNT.name, WASP_RULES),
  ],
};
