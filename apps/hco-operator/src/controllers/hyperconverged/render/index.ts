import { copy, type KubeObject, type ObjectRef, refTo, typeMeta } from '@operators/core';
import type { Config } from '../../../config.ts';
import { labelsFor } from '../../../names.ts';
import type { Model } from '../model.ts';
import { aie } from './aie.ts';
import { cdi, migrationController } from './cdi.ts';
import { consolePlugin } from './console.ts';
import { cliDownloads, virtioWin } from './downloads.ts';
import { patched } from './jsonpatch.ts';
import { kubevirt, priorityClass } from './kubevirt.ts';
import { networkAddons } from './network-addons.ts';
import { onOpenShift, type Operand, type Part } from './operand.ts';
import { passt } from './passt.ts';
import { applicationAwareQuota, managedTenantQuota } from './quota.ts';
import { ssp } from './ssp.ts';
import { wasp } from './wasp.ts';

const alone = (part: Part): Operand => ({ name: part.type.kind, parts: [part] });

/** In the order of their reports: a later one has the last word on a condition. */
const OPERANDS: readonly Operand[] = [
  alone(priorityClass),
  alone(kubevirt),
  alone(cdi),
  alone(networkAddons),
  managedTenantQuota,
  applicationAwareQuota,
  alone(migrationController),
  passt,
  aie,
  { ...alone(ssp), offered: onOpenShift },
  cliDownloads,
  wasp,
  virtioWin,
  consolePlugin,
];

export const ALL_PARTS: readonly Part[] = OPERANDS.flatMap(({ parts }) => parts);

/** All but those of the data files. Without `MTQ_VERSION`, RBAC need not even let us look for an MTQ. */
export function builtInOperands({ MTQ_VERSION }: Pick<Config, 'MTQ_VERSION'>): readonly Operand[] {
  return OPERANDS.filter((operand) => operand !== managedTenantQuota || MTQ_VERSION !== '');
}

export function builtInParts(config: Pick<Config, 'MTQ_VERSION'>): Part[] {
  return builtInOperands(config).flatMap(({ parts }) => parts);
}

export function placeOf({ type, name, namespace }: Part, home: string): ObjectRef {
  return refTo(type, { name, namespace: namespace ?? home });
}

/** Throws when the HyperConverged asks for something that this object cannot be. */
export function renderPart(part: Part, model: Model): KubeObject {
  const { name, namespace } = placeOf(part, model.namespace);
  const metadata = { name, namespace, labels: labelsFor(model, part.component) };
  const object = copy({ ...typeMeta(part.type), metadata, ...part.render(model, metadata) });
  if (part === networkAddons && model.frozenNetwork) return { ...object, spec: model.frozenNetwork.spec };
  return part.patchedBy ? patched(object, part.patchedBy, model.annotations) : object;
}
