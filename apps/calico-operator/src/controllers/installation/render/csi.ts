import { posix } from 'node:path';
import { accountSubject, CSIDriver, envVars, hostPathVolume, serviceAccount, typeMeta } from '@operators/core';
import type { Component, Container, KubeObject } from '@operators/core';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { grant } from '../../../common/render/objects.ts';
import { fieldVariable, PRIVILEGED, realNodesOnly, sccRules, TOLERATE_ALL } from '../../../common/render/pod.ts';
import { daemonSet } from '../../../common/render/workload.ts';
import { CSI, inSystem, SYSTEM } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { workloadOrder } from './order.ts';

const DRIVER = 'csi.tigera.io';

function containers({ spec: { kubeletVolumePluginPath: kubelet }, images }: ResolvedInstallation): Container[] {
  const nodeName = fieldVariable('KUBE_NODE_NAME', 'spec.nodeName');
  const socket = { name: 'socket-dir', mountPath: '/csi' };
  return [
    {
      name: 'calico-csi',
      ...images.run('csi'),
      args: ['--nodeid=$(KUBE_NODE_NAME)', '--loglevel=$(LOG_LEVEL)'],
      env: [...envVars({ LOG_LEVEL: 'warn' }), nodeName],
      securityContext: PRIVILEGED,
      volumeMounts: [
        socket,
        { name: 'varrun', mountPath: '/var/run' },
        { name: 'kubelet-dir', mountPath: kubelet, mountPropagation: 'Bidirectional' },
      ],
    },
    {
      name: `${CSI}-registrar`,
      ...images.run('node-driver-registrar'),
      args: ['--v=5', '--csi-address=$(ADDRESS)', '--kubelet-registration-path=$(DRIVER_REG_SOCK_PATH)'],
      env: [
        ...envVars({
          ADDRESS: '/csi/csi.sock',
          DRIVER_REG_SOCK_PATH: posix.join(kubelet, 'plugins', DRIVER, 'csi.sock'),
        }),
        nodeName,
      ],
      securityContext: PRIVILEGED,
      volumeMounts: [socket, { name: 'registration-dir', mountPath: '/registration' }],
    },
  ];
}

function csiObjects(installation: ResolvedInstallation): KubeObject[] {
  const { spec } = installation;
  const kubelet = spec.kubeletVolumePluginPath;
  if (kubelet === 'None') return [];
  const at = inSystem(CSI);
  const openShift = spec.kubernetesProvider === 'OpenShift';
  const labels = openShift ? { 'security.openshift.io/csi-ephemeral-volume-profile': 'restricted' } : undefined;
  const driver: CSIDriver = {
    ...typeMeta(CSIDriver),
    metadata: { name: DRIVER, labels },
    spec: { podInfoOnMount: true, volumeLifecycleModes: ['Ephemeral'] },
  };
  const workload = daemonSet(installation, {
    name: CSI,
    metadata: { labels: { name: CSI } },
    override: spec.csiNodeDriverDaemonSet,
    pod: {
      priorityClassName: 'system-node-critical',
      tolerations: TOLERATE_ALL,
      affinity: realNodesOnly(spec),
      containers: containers(installation),
      volumes: [
        hostPathVolume('varrun', '/var/run'),
        hostPathVolume('kubelet-dir', kubelet, 'Directory'),
        hostPathVolume('socket-dir', posix.join(kubelet, 'plugins', DRIVER), 'DirectoryOrCreate'),
        hostPathVolume('registration-dir', posix.join(kubelet, 'plugins_registry'), 'Directory'),
      ],
    },
  });
  const scc = openShift ? grant(at, sccRules(spec, 'privileged'), accountSubject(CSI, SYSTEM)) : [];
  return [driver, serviceAccount(at), ...scc, workload];
}

export function csiComponent(model: Model): Component {
  return { ...workloadOrder(model), name: CSI, objects: csiObjects(model) };
}
