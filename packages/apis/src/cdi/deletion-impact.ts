import { customType, joinMessages, keyOf } from '@operators/core';
import type { DeletionImpact, KubeObject, ResourceType, View } from '@operators/core';
import { CDI_API } from './config.ts';

export const DataVolume: ResourceType = customType(CDI_API, 'DataVolume', 'Namespaced');

/** Boot images are imported again after a new install, so they never block an uninstall. */
const isBootImage = ({ metadata }: KubeObject): boolean =>
  metadata.labels?.['cdi.kubevirt.io/dataImportCron'] !== undefined;

/** What removing CDI would cost: its CRDs go with it, and so does every DataVolume. */
export async function dataVolumeImpact(view: View, uninstallStrategy: string | undefined): Promise<DeletionImpact> {
  const volumes = await view.fetchAll(DataVolume, { metadataOnly: true });
  const names = (some: KubeObject[]): string => joinMessages(some.map(({ metadata }) => keyOf(metadata)));
  const blocking = volumes.filter((volume) => !isBootImage(volume));
  return {
    warnings:
      volumes.length > 0
        ? [`Every DataVolume is deleted, with the disk that it owns (${volumes.length}): ${names(volumes)}`]
        : [],
    refusal:
      uninstallStrategy === 'BlockUninstallIfWorkloadsExist' && blocking.length > 0
        ? `spec.uninstallStrategy is ${uninstallStrategy}, and DataVolumes exist: ${names(blocking)}. Delete them, or set RemoveWorkloads`
        : undefined,
  };
}

/** @deprecated Use {@link dataVolumeImpact}. */
export const dataVolumeStakes: typeof dataVolumeImpact = dataVolumeImpact;
