/** Whether Calico's CRDs are ready for a release, for those who wait for them. Nothing here writes. */
import { crdName, CustomResourceDefinition, groupOf, isTerminating, someOf } from '@operators/core';
import type { KubeObject, ReadTools, ResourceType, View } from '@operators/core';
import { calicoCrdTypes } from '../api/calico-crds/index.ts';
import { STORAGE } from '../api/calico.ts';
import { Installation } from '../api/installation.ts';
import type { Release } from '../release.ts';
import { type Schemas, schemasOnDemand, shortfall } from './crds/age.ts';
import { type Finding, type Findings, findingsIn, isAbout, markedAge, schemasOf, UNUSED } from './crds/marks.ts';
import { crdsAre, heldSentences } from './crds/wording.ts';
import type { Datastore } from './datastore.ts';
import { CRD_NAMES } from './watches.ts';

type Reader = Pick<ReadTools, 'view'>;

/** What says which CRDs Calico needs. */
interface Needs {
  release: Release;
  datastore: Datastore;
}

interface Marks {
  crds: readonly KubeObject[];
  findings: Findings;
}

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

async function readMarks(view: View): Promise<Marks> {
  const crds = await view.list(CRD_NAMES);
  return { crds, findings: findingsIn(crds) };
}

function standings({ crds, findings }: Marks, { release, datastore }: Needs): Standing[] {
  const line = release.line.name;
  return calicoCrdTypes(line, datastore.group).map((type) => {
    const name = crdName(type);
    const crd = crds.find(({ metadata }) => metadata.name === name);
    const finding = isAbout(findings[name], crd, schemasOf(line)) ? findings[name] : undefined;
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
export async function crdHold({ view }: Reader, needs: Needs, isManaged = false): Promise<string | undefined> {
  return holdOf(view, standings(await readMarks(view), needs), needs.release.line.name, isManaged);
}

/** As {@link crdHold}, for a first install with `-manage-crds`: a CRD that exists and is held blocks nothing. */
export async function firstInstallHold({ view }: Reader, needs: Needs): Promise<string | undefined> {
  const pending = standings(await readMarks(view), needs).filter(({ crd, finding }) => !crd || !finding);
  return holdOf(view, pending, needs.release.line.name, true);
}

/** The kinds of the old group, without Kubernetes' own that go with either. */
export function storageTypes(line: string): ResourceType[] {
  return calicoCrdTypes(line).filter(({ apiVersion }) => apiVersion === STORAGE);
}

/** What a first install in v3 mode waits for, while the old group has unused CRDs. */
export async function unusedHold(
  { view }: Reader,
  { release, datastore }: Needs,
  isManaged: boolean,
): Promise<string | undefined> {
  if (!datastore.unused) return undefined;
  const { crds, findings } = await readMarks(view);
  const held = crds.map((crd) => {
    const finding = findings[crd.metadata.name];
    return isAbout(finding, crd, UNUSED) ? finding?.held : undefined;
  });
  const why = isManaged
    ? held.find(Boolean)
    : `the operator writes no CRD; run calico-operator -bootstrap-crds -calico-version ${release.version}, or run the operator with -manage-crds=true`;
  const wait = `the unused CRDs of ${groupOf(STORAGE)} to be deleted, since Calico is to keep its data in ${datastore.group}`;
  return why === undefined ? wait : `${wait}, but ${why}`;
}

/** The CRDs that `-manage-crds` has not brought up to date. It reads nothing but the watch on their metadata. */
export async function crdWarnings({ view }: Reader, needs: Needs): Promise<string[]> {
  const marks = await readMarks(view);
  const holds = standings(marks, needs).map(({ name, finding }) => ({ name, held: finding?.held }));
  const own = marks.crds.find(({ metadata }) => metadata.name === crdName(Installation));
  const finding = marks.findings[crdName(Installation)];
  return [...heldSentences(holds), ...(finding?.note !== undefined && isAbout(finding, own) ? [finding.note] : [])];
}
