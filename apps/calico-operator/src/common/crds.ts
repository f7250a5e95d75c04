/** Whether Calico's CRDs are ready for a release, for those who wait for them. Nothing here writes. */
import { crdName, CustomResourceDefinition, isTerminating, someOf } from '@operators/core';
import type { KubeObject, ReadTools, ResourceType, View } from '@operators/core';
import { calicoCrdTypes } from '../api/calico-crds/index.ts';
import { Installation } from '../api/installation.ts';
import type { Release } from '../release.ts';
import { type Schemas, schemasOnDemand, shortfall } from './crds/age.ts';
import { type Finding, findingsIn, isAbout, markedAge, schemasOf, stampOf } from './crds/marks.ts';
import { crdsAre, heldSentences } from './crds/wording.ts';
import { CRD_NAMES } from './watches.ts';

type Reader = Pick<ReadTools, 'view'>;

interface Standing {
  name: string;
  type: ResourceType;
  /** Its metadata; `undefined` if it is missing or being deleted. */
  crd: KubeObject | undefined;
  /** What the CRD controller found in this very spec. */
  finding: Finding | undefined;
}

/** By the cached metadata, so that a rollout's many passes read each CRD once. */
const judged = new WeakMap<KubeObject, { line: string; lacks: readonly string[] }>();

async function standings(view: View, line: string): Promise<Standing[]> {
  const crds = await view.list(CRD_NAMES);
  const findings = findingsIn(crds);
  return calicoCrdTypes(line).map((type) => {
    const name = crdName(type);
    const crd = crds.find(({ metadata }) => metadata.name === name);
    const finding = findings[name]?.of === stampOf(crd, schemasOf(line)) ? findings[name] : undefined;
    return { name, type, crd: crd && !isTerminating(crd) ? crd : undefined, finding };
  });
}

const isSettled = ({ finding }: Standing): boolean => finding !== undefined && finding.held === undefined;

async function lacksOf(view: View, standing: Standing, line: string, schemas: Schemas): Promise<readonly string[]> {
  const { name, crd } = standing;
  if (!crd || markedAge(crd, line) === 'current' || isSettled(standing)) return [];
  const known = judged.get(crd);
  if (known?.line === line) return known.lacks;
  const live = await view.fetch(CustomResourceDefinition, { name });
  const lacks = live ? await shortfall(live, line, schemas) : ['every field'];
  judged.set(crd, { line, lacks });
  return lacks;
}

async function holdOf(
  view: View,
  crds: readonly Standing[],
  line: string,
  isManaged: boolean,
): Promise<string | undefined> {
  const schemas = schemasOnDemand();
  const [missing, old, unserved]: [string[], string[], string[]] = [[], [], []];
  const holds = [];
  for (const standing of crds) {
    const { name, type, crd, finding } = standing;
    const lacks = await lacksOf(view, standing, line, schemas);
    if (crd && lacks.length === 0) {
      if (!(await view.serves(type))) unserved.push(name);
    } else if (isManaged && finding?.held !== undefined) holds.push({ name, held: finding.held });
    else if (crd) old.push(`${name} (lacks ${someOf(lacks, 1, ' ')})`);
    else missing.push(name);
  }
  const clause = (names: readonly string[], state: string): string[] =>
    names.length > 0 ? [`${crdsAre(names)} ${state}`] : [];
  const clauses = [...clause(missing, 'missing'), ...clause(old, 'too old')];
  if (clauses.length > 0 && !isManaged)
    clauses.push(
      `run calico-operator -bootstrap-crds for Calico ${line}, which checks the stored objects first, or run the operator with -manage-crds=true; if you apply the CRDs yourself, apply the new ones`,
    );
  const all = [...heldSentences(holds), ...clauses, ...clause(unserved, 'not established yet')];
  return all.length > 0 ? `Calico's CRDs: ${all.join('; ')}` : undefined;
}

/** `undefined` once every CRD of the release's line exists, is established and is new enough; else what to wait for. */
export async function crdHold({ view }: Reader, { line }: Release, isManaged = false): Promise<string | undefined> {
  return holdOf(view, await standings(view, line.name), line.name, isManaged);
}

/** As {@link crdHold}, for a first install with `-manage-crds`: a CRD that exists and is held blocks nothing. */
export async function firstInstallHold({ view }: Reader, { line }: Release): Promise<string | undefined> {
  const pending = (await standings(view, line.name)).filter(({ crd, finding }) => !crd || !finding);
  return holdOf(view, pending, line.name, true);
}

/** The CRDs that `-manage-crds` has not brought up to date. It reads nothing but the watch on their metadata. */
export async function crdWarnings({ view }: Reader, { line }: Release): Promise<string[]> {
  const holds = (await standings(view, line.name)).map(({ name, finding }) => ({ name, held: finding?.held }));
  const crds = await view.list(CRD_NAMES);
  const own = crds.find(({ metadata }) => metadata.name === crdName(Installation));
  const finding = findingsIn(crds)[crdName(Installation)];
  return [...heldSentences(holds), ...(finding?.note !== undefined && isAbout(finding, own) ? [finding.note] : [])];
}
