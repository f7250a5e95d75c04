/** What admission fills in. Pure. */
import {
  type Admission,
  copy,
  hasFinalizer,
  isList,
  isObject,
  type JsonObject,
  type KubeObject,
} from '@operators/core';
import { type MediatedDevices, pathIn } from '../api/conversion.ts';
import type { BootImageTemplate } from '../api/hyperconverged.ts';
import { put, read } from '../api/paths.ts';
import { V1 } from '../api/v1.ts';
import { withDefaults } from '../controllers/hyperconverged/render/boot-images.ts';
import { FINALIZER } from '../names.ts';
import { HIGH_BURST } from './warnings.ts';

/** `undefined` until the operator has said whether VMs have another node to go to. */
export function defaultEvictionStrategy(resource: KubeObject): 'LiveMigrate' | 'None' | undefined {
  const highlyAvailable = read(resource, 'status.infrastructureHighlyAvailable');
  return highlyAvailable === undefined ? undefined : highlyAvailable === true ? 'LiveMigrate' : 'None';
}

function copyOldSpelling(devices: MediatedDevices): void {
  for (const lists of [devices, ...(devices.nodeMediatedDeviceTypes ?? [])])
    if (lists.mediatedDevicesTypes?.length && !lists.mediatedDeviceTypes?.length)
      lists.mediatedDeviceTypes = lists.mediatedDevicesTypes;
}

export function mutate({
  operation,
  object,
  warn,
}: Pick<Admission, 'operation' | 'object' | 'warn'>): KubeObject | undefined {
  if (operation === 'DELETE') return undefined;
  const changed = copy(object);
  const at = (field: string): string => pathIn(object.apiVersion, `spec.${field}`);
  const fill = (field: string, value: unknown): void => put(changed, at(field), read(changed, at(field)) ?? value);

  const templates = read(changed, at('dataImportCronTemplates'));
  if (isList(templates))
    put(changed, at('dataImportCronTemplates'), (templates as BootImageTemplate[]).map(withDefaults));
  fill('evictionStrategy', defaultEvictionStrategy(object));
  // One that already has our finalizer comes from a backup, and its user may have switched KSM off.
  if (operation === 'CREATE' && !hasFinalizer(object, FINALIZER)) fill('ksmConfiguration', {});

  const devices = read(changed, 'spec.mediatedDevicesConfiguration');
  if (isObject(devices)) copyOldSpelling(devices);
  if (object.apiVersion === V1 && read(changed, at('tuningPolicy')) === 'highBurst') {
    delete (read(changed, 'spec.virtualization') as JsonObject).tuningPolicy;
    warn(`${at('tuningPolicy')} is dropped: ${HIGH_BURST}`);
  }
  return changed;
}
