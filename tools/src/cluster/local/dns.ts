/** Cluster DNS. It runs as a pod with the usual label, because Calico's policies allow no other name server. */
import { readFile } from 'node:fs/promises';
import type { KubeObject } from '@operators/testing';
import { requireProgram } from '../../../bootstrap/programs.mjs';
import { layerOf } from '../../images/layer.ts';
import { assemble, type Image } from '../../images/oci.ts';
import { runtime } from '../../images/runtime/runtime.ts';
import { DNS_ADDRESS } from './settings.ts';

/** Nothing is forwarded, as there is no way out. */
const COREFILE = `.:53 {
  errors
  kubernetes cluster.local in-addr.arpa
}
`;

export async function dnsImage(): Promise<Image> {
  const coredns = { content: await readFile(await requireProgram('coredns')), executable: true };
  // The shared layer brings the C library.
  const layers = [...(await runtime()).layers, await layerOf({ coredns, Corefile: { content: COREFILE } })];
  return assemble({ repository: 'localhost/coredns', tag: '1', layers, entrypoint: ['/coredns'] });
}

export function dnsManifests(image: string): KubeObject[] {
  const labels = { 'k8s-app': 'kube-dns' };
  const metadata = { name: 'kube-dns', namespace: 'kube-system', labels };
  const rbac = 'rbac.authorization.k8s.io';
  const rules = [
    { apiGroups: [''], resources: ['namespaces', 'services', 'endpoints'], verbs: ['list', 'watch'] },
    { apiGroups: ['discovery.k8s.io'], resources: ['endpointslices'], verbs: ['list', 'watch'] },
  ];
  const ports = ['UDP', 'TCP'].map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol }));
  const pod = {
    serviceAccountName: metadata.name,
    securityContext: { sysctls: [{ name: 'net.ipv4.ip_unprivileged_port_start', value: '53' }] },
    containers: [{ name: 'coredns', image }],
  };
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata },
    { apiVersion: `${rbac}/v1`, kind: 'ClusterRole', metadata: { name: metadata.name }, rules },
    {
      apiVersion: `${rbac}/v1`,
      kind: 'ClusterRoleBinding',
      metadata: { name: metadata.name },
      roleRef: { apiGroup: rbac, kind: 'ClusterRole', name: metadata.name },
      subjects: [{ kind: 'ServiceAccount', name: metadata.name, namespace: metadata.namespace }],
    },
    { apiVersion: 'v1', kind: 'Service', metadata, spec: { clusterIP: DNS_ADDRESS, selector: labels, ports } },
    { apiVersion: 'v1', kind: 'Pod', metadata, spec: pod },
  ];
}
