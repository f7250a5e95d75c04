/** Tells an older CRD from a newer one by what it holds, since Calico's own CRDs name no release. */
import { crdLacks, crdName, type CustomResourceDefinition, field } from '@operators/core';
import { calicoCrds, calicoCrdTypes } from '../../api/calico-crds/index.ts';
import { EDITIONS, type Edition } from '../../api/calico-crds/lines.ts';
import { LINES } from '../../release.ts';
import { markedAge } from './marks.ts';

/** A line's CRD of this name, in either group, if it has one. */
export type Schemas = (line: string, name: string) => Promise<CustomResourceDefinition | undefined>;

/** Makes each edition's CRDs once, when they are first asked for. Keep it for one pass. */
export function schemasOnDemand(): Schemas {
  const made = new Map<Edition, Promise<CustomResourceDefinition[]>>();
  return async (line, name) => {
    const edition = EDITIONS.find(
      (one) => one.line === line && calicoCrdTypes(line, one.group).some((type) => crdName(type) === name),
    );
    if (!edition) return undefined;
    const crds = made.get(edition) ?? calicoCrds(line, edition.group);
    made.set(edition, crds);
    return (await crds).find(({ metadata }) => metadata.name === name);
  };
}

const isSchemaless = ({ spec }: CustomResourceDefinition): boolean =>
  spec.versions.some(({ schema }) => field(schema?.openAPIV3Schema, 'x-kubernetes-preserve-unknown-fields') === true);

/** A later line may drop a field, so lacking one does not make a CRD older. */
async function isNewer(live: CustomResourceDefinition, line: string, schemas: Schemas): Promise<boolean> {
  if (isSchemaless(live)) return false;
  const at = LINES.findIndex(({ name }) => name === line);
  const known = await Promise.all(LINES.map(({ name }) => schemas(name, live.metadata.name)));
  if (known.slice(at + 1).some((later) => later && crdLacks(live, later).length === 0)) return true;

  const [wanted, previous] = [known[at], known[at - 1]];
  if (!wanted) return false;
  // One with nothing of what this line brought is older, whatever has been added to it.
  const brought = previous ? crdLacks(previous, wanted) : [];
  const lacks = new Set(crdLacks(live, wanted));
  if (brought.length > 0 && brought.every((part) => lacks.has(part))) return false;
  const beyond = known.slice(0, at + 1).flatMap((crd) => (crd ? [new Set(crdLacks(crd, live))] : []));
  return beyond.reduce((all, parts) => all.intersection(parts)).size > 0;
}

/** What the line needs and the CRD lacks. A CRD of a later release lacks nothing. */
export async function shortfall(live: CustomResourceDefinition, line: string, schemas: Schemas): Promise<string[]> {
  const age = markedAge(live, line);
  const wanted = age === 'current' ? undefined : await schemas(line, live.metadata.name);
  const lacks = wanted ? crdLacks(live, wanted) : [];
  return lacks.length > 0 && age === undefined && (await isNewer(live, line, schemas)) ? [] : lacks;
}
