import { ConfigMap, copy, type KubeObject, type ObjectRef, refTo, type ResourceType, typeMeta } from '@operators/core';
import { ConsoleQuickStart, ImageStream } from '../../../api/operands/openshift.ts';
import type { Config } from '../../../config.ts';
import { labelsFor } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { aie } from './aie.ts';
import { cdi } from './cdi.ts';
import { consolePlugin } from './console.ts';
import { cliDownloads, downloadServer, virtioWin } from './downloads.ts';
import { patched } from './jsonpatch.ts';
import { kubevirt, priorityClass } from './kubevirt.ts';
import { migrationController } from './migration.ts';
import { networkAddons } from './network-addons.ts';
import { onOpenShift, type Operand, type Part } from './operand.ts';
import { passt } from './passt.ts';
import { applicationAwareQuota, managedTenantQuota } from './quota.ts';
import { ssp } from './ssp.ts';
import { wasp } from './wasp.ts';

/** The order matters to the status: when two operands set one condition, the later one's message is shown. */
const OPERANDS: readonly Operand[] = [
  { parts: [priorityClass] },
  { parts: [kubevirt] },
  { parts: [cdi] },
  { parts: [networkAddons] },
  managedTenantQuota,
  applicationAwareQuota,
  { parts: [migrationController] },
  passt,
  aie,
  { supported: onOpenShift, parts: [ssp] },
  downloadServer,
  cliDownloads,
  wasp,
  virtioWin,
  consolePlugin,
];

export const ALL_PARTS: readonly Part[] = OPERANDS.flatMap(({ parts }) => parts);

/** Data files may put these in any namespace. */
export const DATA_FILE_KINDS: readonly ResourceType[] = [ConfigMap, ConsoleQuickStart, ImageStream];
export const OPERAND_KINDS: readonly ResourceType[] = [
  ...new Set([...ALL_PARTS.map(({ type }) => type), ...DATA_FILE_KINDS]),
];

/** The operands that come from no data file. Without `MTQ_VERSION`, RBAC need not even let us look for an MTQ. */
export function builtInOperands({ MTQ_VERSION }: Pick<Config, 'MTQ_VERSION'>): readonly Operand[] {
  return OPERANDS.filter((operand) => operand !== managedTenantQuota || MTQ_VERSION !== '');
}

export function builtInParts(config: Pick<Config, 'MTQ_VERSION'>): Part[] {
  return builtInOperands(config).flatMap(({ parts }) => parts);
}

export function refOfPart({ type, name, namespace }: Part, ownNamespace: string): ObjectRef {
  return refTo(type, { name, namespace: namespace ?? ownNamespace });
}

/** Throws when the HyperConverged asks for something that this object cannot be. */
export function renderPart(part: Part, model: Model): KubeObject {
  const { name, namespace } = refOfPart(part, model.namespace);
  const metadata = { name, namespace, labels: labelsFor(model.config, part.component) };
  const object = copy({ ...typeMeta(part.type), metadata, ...part.render(model, metadata) });
  return part.patchedBy ? patched(object, part.patchedBy, model.annotations) : object;
}
