import { resolve } from 'node:path';
import { addOpenShift, type ControlPlane } from '@operators/testing';
import { calico } from './calico.ts';
import { cdi } from './cdi.ts';
import { hco } from './hco.ts';
import type { Subject } from './subject.ts';

function onOpenShift(subject: Subject, adjust?: (plane: ControlPlane) => Promise<unknown>): Subject {
  return {
    ...subject,
    name: `${subject.name}-openshift`,
    app: subject.name,
    async prepare(plane) {
      await subject.prepare?.(plane);
      await addOpenShift(plane);
      await adjust?.(plane);
    },
  };
}

/** Calico's pools must lie inside the cluster's network. */
function matchExamplePool({ api }: ControlPlane): Promise<unknown> {
  const network = { clusterNetwork: [{ cidr: '192.168.0.0/16', hostPrefix: 23 }] };
  return api.patch('/apis/config.openshift.io/v1/networks/cluster', { spec: network, status: network });
}

/** The console's pods wait for Secrets that OpenShift's service CA would make. Nothing reads them here. */
function addConsoleSecrets({ api }: ControlPlane): Promise<unknown> {
  const namespace = 'kubevirt-hyperconverged';
  const secrets = ['plugin-serving-cert', 'console-proxy-serving-cert'].map((name) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace },
  }));
  return api.apply([{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } }, ...secrets]);
}

const CONSOLE_IMAGES = {
  KV_CONSOLE_PLUGIN_IMAGE: 'registry.example.test/plugin',
  KV_CONSOLE_PROXY_IMAGE: 'registry.example.test/proxy',
};

/** The operator's image has the dashboards, quick starts and image streams in its working directory. */
const HCO_ASSETS = resolve(import.meta.dirname, '../../../apps/hco-operator/assets');

export const OPENSHIFT_SUBJECTS: readonly Subject[] = [
  onOpenShift(cdi),
  onOpenShift(calico, matchExamplePool),
  {
    ...onOpenShift(hco, addConsoleSecrets),
    env: CONSOLE_IMAGES,
    start: (_, installed, options) =>
      installed.start({ ...options, env: { ...CONSOLE_IMAGES, ...options.env }, cwd: HCO_ASSETS }),
  },
];
