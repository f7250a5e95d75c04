/** Stand-ins for Calico's own CRDs. They validate nothing. */
import { anyObject, generateCrd } from '@operators/core';
import type { CustomResourceDefinition } from '@operators/core';
import { STORAGE } from '../calico.ts';
import { typesOf } from './kinds.ts';
import type { Line } from './lines.ts';

/** The API server accepts a CRD under k8s.io only with a link to its API review. */
const API_REVIEW = 'https://github.com/kubernetes-sigs/network-policy-api/pull/347';

export function generate(line: Line): CustomResourceDefinition[] {
  return typesOf(line).map((type) => {
    const own = type.apiVersion === STORAGE;
    const statusSubresource = !own || (type.kind === 'KubeControllersConfiguration' && line !== 'v3.31');
    const shortNames = type.kind === 'ClusterNetworkPolicy' ? ['cnp'] : undefined;
    const crd = generateCrd({ type, shortNames, versions: [{ schema: anyObject, statusSubresource }] });
    const annotations = { 'api-approved.kubernetes.io': API_REVIEW };
    return own ? crd : { ...crd, metadata: { ...crd.metadata, annotations } };
  });
}
