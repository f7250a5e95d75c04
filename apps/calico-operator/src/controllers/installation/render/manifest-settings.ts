/** Keeps what the operator's pods need of a classic manifest, before anything else is written. */
import { amend, canonical, ConfigMap, DaemonSet, isType, Secret, typeMeta } from '@operators/core';
import type { Amendment, Component, KubeObject, ResourceType } from '@operators/core';
import { Installation } from '../../../api/installation.ts';
import { MANIFEST_NAMESPACE } from '../../../common/manifest/marks.ts';
import { SETTINGS, settingsText } from '../../../common/manifest/settings.ts';
import { DEFAULT, ENDPOINT_CONFIG } from '../../../names.ts';
import type { Model } from '../resolve.ts';

export const KEPT_SETTINGS = 'manifest-settings';

/** The copies are the user's from then on: they have no owner, and one that exists is left as it is. */
function copies({ manifest, pullSecrets, operator: { namespace } }: Model): Amendment[] {
  const unlessPresent = (type: ResourceType, name: string, content: object): Amendment => ({
    type,
    name,
    namespace,
    otherwise: { ...typeMeta(type), metadata: { name, namespace }, ...content },
    edit: () => undefined,
  });
  const { endpoint } = manifest?.conversion ?? {};
  return [
    ...(endpoint ? [unlessPresent(ConfigMap, ENDPOINT_CONFIG, { data: endpoint })] : []),
    ...pullSecrets
      .filter(({ metadata }) => manifest && metadata.namespace === MANIFEST_NAMESPACE)
      .map(({ metadata, type, data }) => unlessPresent(Secret, metadata.name, { type, data })),
  ];
}

export function keptSettingsComponent(model: Model): Component[] {
  const { carried, resource } = model;
  if (!carried && !model.manifest && settingsText(resource) === undefined) return [];
  const edit = ({ metadata }: Installation): void => {
    const { [SETTINGS]: _, ...others } = metadata.annotations ?? {};
    metadata.annotations = carried ? { ...others, [SETTINGS]: canonical(carried) } : others;
  };
  return [{ name: KEPT_SETTINGS, amend: [amend({ type: Installation, name: DEFAULT, edit }), ...copies(model)] }];
}

/** Gives calico-node the second copy. */
export function withKeptSettings(component: Component, { carried }: Model): Component {
  if (!carried) return component;
  const annotated = (object: KubeObject): KubeObject => {
    const annotations = { ...object.metadata.annotations, [SETTINGS]: canonical(carried) };
    return isType(object, DaemonSet) ? { ...object, metadata: { ...object.metadata, annotations } } : object;
  };
  return { ...component, objects: component.objects?.map(annotated) };
}
