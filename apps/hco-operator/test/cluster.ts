import {
  addOperandApis,
  FOREIGN_OPERANDS,
  installOperator,
  startOperandStandIns,
  summariseStatus,
} from '@operators/testing';
import { refuse } from '@operators/testing/vitest';
import { expect } from 'vitest';

export const NS = 'kubevirt-hyperconverged';
export const OPERATOR = 'hyperconverged-cluster-operator';
export const HCS = `/apis/hco.kubevirt.io/v1beta1/namespaces/${NS}/hyperconvergeds`;
export const HC = `${HCS}/${NS}`;
export const KUBEVIRT = `/apis/kubevirt.io/v1/namespaces/${NS}/kubevirts/kubevirt-${NS}`;
export const CDI = `/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-${NS}`;
export const NETWORK = '/apis/networkaddonsoperator.network.kubevirt.io/v1/networkaddonsconfigs/cluster';
export const PRIORITY = '/apis/scheduling.k8s.io/v1/priorityclasses/kubevirt-cluster-critical';
export const KUBEVIRT_PATCH = 'kubevirt.kubevirt.io/jsonpatch';

export const hyperConverged = (spec = {}, metadata = {}) => ({
  apiVersion: 'hco.kubevirt.io/v1beta1',
  kind: 'HyperConverged',
  metadata: { name: NS, namespace: NS, ...metadata },
  spec,
});

/** The operator's manifests, with a stand-in for every operand's operator. */
export async function install(plane) {
  const { api } = plane;
  const kinds = [...FOREIGN_OPERANDS, 'CDI'];
  await addOperandApis(plane, kinds);
  const hco = await installOperator(plane, { bundle: 'apps/hco-operator/dist/main.js', deployment: OPERATOR });
  const status = async () => summariseStatus(await api.get(HC));
  return {
    hco,
    status,
    standIns: startOperandStandIns(plane, { env: hco.env, kinds }),
    annotate: (annotations) => api.patch(HC, { metadata: { annotations } }),
    /** Makes these the whole spec and all the annotations, of a new HyperConverged if there is none. */
    async replace(spec = {}, annotations = {}) {
      if (!(await api.get(HC))) return api.create(HCS, hyperConverged(spec, { annotations }));
      const fields = Object.entries({ '/spec': spec, '/metadata/annotations': annotations });
      return api.patch(
        HC,
        fields.map(([path, value]) => ({ op: 'add', path, value })),
        { type: 'json' },
      );
    },
    specAt: async (path) => (await api.get(path))?.spec,
    /** Waits for a healthy status that answers the spec as it now is. */
    ready: () =>
      expect
        .poll(async () => {
          const resource = await api.get(HC);
          const { Ready, observedGeneration } = summariseStatus(resource);
          return observedGeneration === resource.metadata.generation ? Ready : 'behind';
        })
        .toMatch(/^True/),
    eventsOn: (kind) => async () =>
      (await api.list(`/api/v1/namespaces/${NS}/events`))
        .filter(({ involvedObject }) => involvedObject.kind === kind)
        .map(({ type, reason, message }) => `${type} ${reason}: ${message}`),
  };
}

/** Makes the API server refuse to delete this resource, as its own operator's webhook would. Returns the release. */
export function refuseDeletion({ api }, path, message) {
  const [, , group] = path.split('/');
  const rule = { apiGroups: [group], operations: ['DELETE'], resources: ['*'] };
  return refuse(api, { rule, message, probe: () => api.request('DELETE', path, { dryRun: ['All'] }) });
}
