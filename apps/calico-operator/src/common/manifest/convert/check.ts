/** Values are carried over unseen, so the result is checked as any Installation would be. */
import { fieldPath, InvalidInput, messageOf, type Problem, validate } from '@operators/core';
import { installationSchema, type InstallationSpec } from '../../../api/installation.ts';
import type { Release } from '../../../release.ts';
import { type EffectiveSpec, withDefaults } from '../../installation/defaults.ts';
import { specFaults } from '../../installation/validate.ts';
import { lackedFields } from '../../installation/versions.ts';
import { type Findings, NO_PLACE } from './fields.ts';

/** What the API server would prune. */
function pruned(given: unknown, kept: unknown, path: (string | number)[]): Problem[] {
  if (kept === undefined) return [{ field: fieldPath(path), message: NO_PLACE }];
  if (typeof given !== 'object' || given === null) return [];
  return Object.entries(given).flatMap(([key, value]) =>
    pruned(value, Object.getOwnPropertyDescriptor(kept, key)?.value, [
      ...path,
      Array.isArray(given) ? Number(key) : key,
    ]),
  );
}

/** The spec with its defaults, or `undefined` if it does not fit the schema. */
export function checkSpec(found: Findings, spec: InstallationSpec, release: Release): EffectiveSpec | undefined {
  const refuse = (problems: readonly Problem[]): void => {
    for (const { field, message } of problems)
      found.refuse(`the manifest's value for ${field}`, `${message} (make the change in the manifest)`);
  };
  try {
    refuse(pruned({ spec }, validate(installationSchema, { spec }), []));
  } catch (error) {
    refuse(error instanceof InvalidInput ? error.problems : [{ field: 'spec', message: messageOf(error) }]);
    return undefined;
  }
  const effective = withDefaults(spec, { provider: undefined, systemDaemonSets: [] });
  refuse([...lackedFields(spec, release), ...specFaults(effective, undefined, undefined).problems]);
  return effective;
}
