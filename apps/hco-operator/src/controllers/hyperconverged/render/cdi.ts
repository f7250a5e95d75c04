import { CDI } from '@operators/apis';
import { HCO_NAME } from '../../../names.ts';
import { PATCHES } from './jsonpatch.ts';
import { definePart, type Part } from './operand.ts';
import { certConfig, omitEmpty, placement, resources } from './values.ts';

export const cdi: Part = definePart({
  type: CDI,
  name: `cdi-${HCO_NAME}`,
  component: 'storage',
  reports: { wanted: 'CDI_VERSION', found: 'observedVersion' },
  patchedBy: PATCHES.cdi,
  render({ spec, tls }, metadata) {
    const { storageWorkloads } = spec.resourceRequirements;
    return {
      metadata: { ...metadata, annotations: { 'cdi.kubevirt.io/configAuthority': '' } },
      spec: {
        certConfig: certConfig(spec),
        config: {
          ...omitEmpty({ insecureRegistries: spec.storageImport?.insecureRegistries }),
          featureGates: ['HonorWaitForFirstConsumer', 'DataVolumeClaimAdoption', 'WebhookPvcRendering'],
          filesystemOverhead: spec.filesystemOverhead,
          logVerbosity: spec.logVerbosityConfig?.cdi,
          podResourceRequirements: storageWorkloads && resources(storageWorkloads),
          scratchSpaceStorageClass: spec.scratchSpaceStorageClass,
          tlsSecurityProfile: tls.profile,
        },
        customizeComponents: {},
        infra: placement(spec.infra) ?? {},
        uninstallStrategy: spec.uninstallStrategy,
        workload: placement(spec.workloads) ?? {},
      },
    };
  },
});
