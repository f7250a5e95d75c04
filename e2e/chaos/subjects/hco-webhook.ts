import { freePort, type InstalledOperator, startHcoWebhook, startProxy } from '@operators/testing';
import { hco } from './hco.ts';
import type { Subject } from './subject.ts';

const NAMESPACE = 'kubevirt-hyperconverged';
const NAME = 'hyperconverged-cluster-webhook';
const BUNDLE = `ConfigMap ${NAMESPACE}/${NAME}-signer-bundle`;
const CRD = 'hyperconvergeds.hco.kubevirt.io';
const REGISTRATIONS = '/apis/admissionregistration.k8s.io/v1';

/** A restarted process listens where its predecessor did, as behind a Service. */
const ports = new WeakMap<InstalledOperator, number>();

/** HyperConverged's second process. The operator runs beside it, behind a proxy that has no faults. */
export const hcoWebhook: Subject = {
  ...hco,
  name: 'hco-webhook',
  app: 'hco',
  async accompany(plane, installed) {
    const env = await hco.accompany?.(plane, installed);
    ports.set(installed, await freePort());
    await installed.start({ env, proxy: await startProxy(plane) });
    return env ?? {};
  },
  start: (plane, installed, options) =>
    startHcoWebhook(plane, installed, { ...options, port: ports.get(installed), wait: false }),
  async unregister({ api }) {
    await api.delete(`${REGISTRATIONS}/validatingwebhookconfigurations/validate-hco.kubevirt.io`);
    await api.delete(`${REGISTRATIONS}/mutatingwebhookconfigurations/mutate-hco.kubevirt.io`);
    await api.patch(`/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${CRD}`, { spec: { conversion: null } });
  },
  certificates: {
    renewal: 'hco.kubevirt.io/renew-certificates',
    trustedBy: {
      [`${NAMESPACE}/${NAME}-tls`]: [
        BUNDLE,
        'ValidatingWebhookConfiguration validate-hco.kubevirt.io',
        'MutatingWebhookConfiguration mutate-hco.kubevirt.io',
        `CustomResourceDefinition ${CRD}`,
      ],
    },
  },
  edits: {
    ...hco.edits,
    // Only the webhook refuses this.
    invalid: [...hco.edits.invalid, { certConfig: { server: { duration: '1h0m0s', renewBefore: '2h0m0s' } } }],
  },
  // It runs no workload. A renewal changes its bundle.
  workload: { id: BUNDLE, edit: hco.workload.edit },
  service: { id: `Service ${NAMESPACE}/${NAME}-operator-metrics`, essential: false },
};
