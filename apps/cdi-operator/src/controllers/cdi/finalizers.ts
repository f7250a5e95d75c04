/** What keeps objects from going once CDI is being removed. */
import { DataVolume } from '@operators/apis';
import { CustomResourceDefinition, PersistentVolumeClaim, storedType, withFinalizers } from '@operators/core';
import type { Component, KubeObject, ResourceType, View } from '@operators/core';
import { ObjectTransfer } from '../../api/operand-crds.ts';

/** Every finalizer that CDI's controller sets, by the kind that carries it. */
const CONTROLLERS_FINALIZERS: [ResourceType, string[]][] = [
  [DataVolume, ['cdi.kubevirt.io/dataVolumeFinalizer']],
  [ObjectTransfer, ['cdi.kubevirt.io/objectTransfer']],
  [
    PersistentVolumeClaim,
    ['cdi.kubevirt.io/clonePopulator', 'cdi.kubevirt.io/cloneSource', 'cdi.kubevirt.io/importImageStream'],
  ],
];

/** Nothing else would lift these once the controller has stopped. */
export async function liftFinalizers(view: View): Promise<Component[]> {
  const components = CONTROLLERS_FINALIZERS.map(async ([type, names]) => {
    const edit = ({ metadata }: KubeObject): void => {
      metadata.finalizers = metadata.finalizers?.filter((name) => !names.includes(name));
    };
    const amend = (await view.fetchAll(type, { metadataOnly: true }))
      .filter(({ metadata }) => metadata.finalizers?.some((name) => names.includes(name)))
      .map(({ metadata: { name, namespace } }) => ({ type, name, namespace, edit }));
    return { name: `finalizers of ${type.plural}`, amend };
  });
  return Promise.all(components);
}

export function isHeld({ metadata }: KubeObject): boolean {
  return metadata.finalizers?.some((name) => name !== 'foregroundDeletion') ?? false;
}

/** Names the objects that keep a deleted CRD from going, or else the CRD. */
export async function holdersOf(view: View, name: string): Promise<string[]> {
  const crd = await view.get(CustomResourceDefinition, { name });
  if (!crd) return [];
  const type = storedType(crd);
  // Most CRDs are gone in a moment, and only one that is held is worth a watch.
  const stuck = (await view.fetchAll(type, { metadataOnly: true })).some(isHeld);
  const held = stuck ? (await view.list({ type, metadataOnly: true })).filter(isHeld) : [];
  if (held.length === 0) return [withFinalizers({ type: CustomResourceDefinition, live: crd })];
  return held.map((live) => withFinalizers({ type, live }));
}
