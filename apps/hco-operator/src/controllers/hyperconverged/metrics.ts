import type { Metrics, ObjectRef } from '@operators/core';
import type { HyperConverged } from '../../api/v1beta1.ts';
import { patchSizes } from './render/jsonpatch.ts';

const HEALTH = ['healthy', 'warning', 'error'];

interface Gauges {
  overwritten(ref: ObjectRef): void;
  /** Takes everything from the resource as it stands, so that nothing stale is left. */
  observe(resource: HyperConverged | undefined): void;
}

export function createGauges(metrics: Metrics): Gauges {
  const gauge = <Label extends string = never>(name: string, help: string, labels?: Label[]) =>
    metrics.gauge(`kubevirt_hco_${name}`, help, labels);
  const image = ['data_import_cron_name', 'managed_data_source_name'];
  const edits = metrics.counter(
    'kubevirt_hco_out_of_band_modifications_total',
    'Edits to an operand that the operator undid.',
    ['component_name'],
  );
  const unsafe = gauge('unsafe_modifications', 'Operations in each jsonpatch annotation.', ['annotation_name']);
  const exists = gauge('hyperconverged_cr_exists', '1 while there is a HyperConverged.');
  const health = gauge('system_health_status', '0 healthy, 1 warning, 2 error.');
  const overcommit = gauge(
    'memory_overcommit_percentage',
    "A guest's memory, as a percentage of what its pod requests.",
  );
  const multiArch = gauge(
    'multi_arch_boot_images_enabled',
    'With boot images and several architectures: 1 when each architecture gets its own.',
  );
  const supported = gauge(
    'dataimportcrontemplate_with_supported_architectures',
    '1 when some node can run the boot image.',
    image,
  );
  const declared = gauge(
    'dataimportcrontemplate_with_architecture_annotation',
    '1 when the boot image lists its architectures.',
    image,
  );
  multiArch.remove();

  function observeBootImages({ spec, status }: Partial<HyperConverged>): void {
    const images = status?.dataImportCronTemplates ?? [];
    const gate = spec?.featureGates?.enableMultiArchBootImageImport ?? false;
    multiArch.remove();
    supported.reset();
    declared.reset();
    if (images.length > 0 && (status?.nodeInfo?.workloadsArchitectures?.length ?? 0) > 1) multiArch.set(Number(gate));
    for (const one of gate ? images : []) {
      const labels = [one.metadata?.name ?? '', one.spec?.managedDataSource ?? ''].map((text) => text.toLowerCase());
      const listed = Boolean(one.status?.originalSupportedArchitectures);
      declared.labels(...labels).set(Number(listed));
      if (listed) supported.labels(...labels).set(Number(!one.status?.conditions?.length));
    }
  }

  return {
    overwritten: ({ kind, name }) => edits.inc({ component_name: `${kind}/${name}`.toLowerCase() }),
    observe(resource) {
      exists.set(Number(resource !== undefined));
      health.set(Math.max(0, HEALTH.indexOf(resource?.status?.systemHealthStatus ?? '')));
      overcommit.set(resource?.spec?.higherWorkloadDensity?.memoryOvercommitPercentage ?? 0);
      for (const [annotation, size] of patchSizes(resource?.metadata.annotations))
        unsafe.set({ annotation_name: annotation }, size);
      observeBootImages(resource ?? {});
    },
  };
}
