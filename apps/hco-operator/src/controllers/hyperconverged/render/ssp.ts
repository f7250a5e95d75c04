import { copy } from '@operators/core';
import { SSP } from '../../../api/operands/ssp.ts';
import { HCO_NAME } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { BIND_AT_ONCE, type BootImage, bootImages, withArchitectures } from './boot-images.ts';
import { PATCHES } from './jsonpatch.ts';
import { definePart, type Part } from './operand.ts';
import { nonEmpty, omitEmpty, placement, resources } from './values.ts';

/** As SSP's Go types print it: with canonical sizes, and the empty parts of its DataVolume. */
function canonicalSpec(spec: BootImage['spec'] = { managedDataSource: '', schedule: '', template: { spec: {} } }) {
  const template = copy(spec.template);
  for (const claim of [template.spec.storage, template.spec.pvc])
    if (claim?.resources) claim.resources = resources(claim.resources);
  return { ...spec, template: { metadata: {}, status: {}, ...template } };
}

function templates(model: Model) {
  return bootImages(model)
    .filter(({ unsupported }) => !unsupported)
    .map((image) => {
      const metadata = model.spec.featureGates.enableMultiArchBootImageImport
        ? image.metadata
        : withArchitectures(image, undefined);
      return {
        metadata: { ...metadata, annotations: { ...BIND_AT_ONCE, ...metadata?.annotations } },
        spec: canonicalSpec(image.spec),
      };
    });
}

export const ssp: Part = definePart({
  type: SSP,
  name: `ssp-${HCO_NAME}`,
  component: 'schedule',
  reports: { wanted: 'SSP_VERSION', found: 'observedVersion' },
  patchedBy: PATCHES.ssp,
  render(model) {
    const { spec, tls, nodes } = model;
    const { controlPlaneArchitectures, workloadArchitectures } = nodes;
    return {
      spec: {
        cluster: nonEmpty(omitEmpty({ controlPlaneArchitectures, workloadArchitectures })),
        commonTemplates: {
          namespace: spec.commonTemplatesNamespace ?? 'openshift',
          ...omitEmpty({ dataImportCronTemplates: templates(model) }),
        },
        enableMultipleArchitectures: spec.featureGates.enableMultiArchBootImageImport,
        templateValidator: { replicas: 2, placement: placement(spec.infra) },
        tlsSecurityProfile: tls.profile,
        tokenGenerationService: omitEmpty({ enabled: spec.deployVmConsoleProxy }),
      },
    };
  },
});
