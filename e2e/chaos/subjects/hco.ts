import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { addMonitoring, addOperandApis, FOREIGN_OPERANDS, startOperandStandIns } from '@operators/testing';
import type { Subject } from './subject.ts';

const kinds = [...FOREIGN_OPERANDS, 'CDI'] as const;
const placement = { nodePlacement: { nodeSelector: { 'kubernetes.io/os': 'linux' } } };

/** It issues no certificate, so it has no rotation to interrupt. */
export const hco: Subject = {
  name: 'hco',
  deployment: 'hyperconverged-cluster-operator',
  example: 'apps/hco-operator/examples/hyperconverged.yaml',
  async prepare(plane) {
    await addOperandApis(plane, kinds);
    await addMonitoring(plane);
  },
  accompany(plane, { env }) {
    const standIns = startOperandStandIns(plane, { env, kinds });
    plane.signal.addEventListener('abort', () => standIns.stop());
    // A pod's token outlives a restart of its container, and the metrics token is derived from it.
    const tokenFile = plane.sandbox.newPath('token');
    writeFileSync(tokenFile, randomUUID());
    return { KUBERNETES_SERVICE_TOKEN_PATH: tokenFile };
  },
  olderEnv: { HCO_KV_IO_VERSION: '1.17.0' },
  volatile: /^(dataImportSchedule|schedule)$/,
  workload: {
    id: 'KubeVirt kubevirt-hyperconverged/kubevirt-kubevirt-hyperconverged',
    edit: { liveMigrationConfig: { parallelMigrationsPerCluster: 9 } },
  },
  service: { id: 'Service kubevirt-hyperconverged/kubevirt-hyperconverged-operator-metrics', essential: true },
  edits: {
    valid: [
      { enableApplicationAwareQuota: true },
      { featureGates: { downwardMetrics: true, alignCPUs: true } },
      { featureGates: { deployKubeSecondaryDNS: true }, kubeSecondaryDNSNameServerIP: '192.0.2.1' },
      { infra: placement },
      { workloads: placement },
      { liveMigrationConfig: { parallelMigrationsPerCluster: 9 } },
      { certConfig: { ca: { duration: '96h0m0s' } } },
      { tlsSecurityProfile: { type: 'Modern', modern: {} } },
      { scratchSpaceStorageClass: 'scratch', defaultCPUModel: 'Haswell' },
      { uninstallStrategy: 'RemoveWorkloads' },
      { tuningPolicy: 'highBurst' },
    ],
    invalid: [{ kubeSecondaryDNSNameServerIP: 'not an address' }, { tuningPolicy: 'annotation' }],
  },
};
