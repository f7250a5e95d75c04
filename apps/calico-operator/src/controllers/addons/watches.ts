import type { Watch } from '@operators/core';
import { managedObjects, SHARED_KINDS } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import type { Addon } from './addon.ts';

/** The Secret of the add-on's key pair is not among these: it is watched by name from when it is first read. */
export function ownedKinds({ owns = [] }: Addon, config: Config): Watch[] {
  return [...SHARED_KINDS.map((type) => managedObjects(type, config)), ...owns];
}
