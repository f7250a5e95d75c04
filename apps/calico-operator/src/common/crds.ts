import { crdName, type ReadTools } from '@operators/core';
import { calicoCrdTypes } from '../api/calico-crds/index.ts';
import type { Release } from '../release.ts';
import { CRD_NAMES } from './watches.ts';

/** What an upgrade waits for, until Calico's CRDs suit the release. */
export async function crdHold({ view }: ReadTools, { version, line }: Release): Promise<string | undefined> {
  const present = new Set((await view.list(CRD_NAMES)).map(({ metadata }) => metadata.name));
  const missing = calicoCrdTypes(line.name)
    .map(crdName)
    .filter((name) => !present.has(name));
  if (missing.length === 0) return undefined;
  return `CRD ${missing.join(', ')}; apply the CRDs of Calico ${version}, or run the operator with -manage-crds=true`;
}
