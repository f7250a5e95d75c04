/** Brings one CRD up to date, or says why it must stay as it is. `-manage-crds` and `-bootstrap-crds` share this. */
import {
  applierOf,
  couldPrune,
  crdDrops,
  describeDrops,
  releaseVersions,
  StaleView,
  crdName,
  CustomResourceDefinition,
  equal,
  hasCode,
  keepStoredVersions,
  MOST_NAMED,
  valueAt,
} from '@operators/core';
import type { KubeObject, Logger, ResourceType, View, Writer } from '@operators/core';
import { type ApiGroup, storedKinds } from '../../api/calico.ts';
import { type OwnKind, ownCrd } from '../../api/crds.ts';
import { schemasOnDemand, shortfall } from '../../common/crds/age.ts';
import { markedAge, writtenMark } from '../../common/crds/marks.ts';
import { PROGRAM } from '../../names.ts';
import { LINES } from '../../release.ts';
import type { Wanted } from './scope.ts';
import { describeHarm, harmedObjects } from './stored.ts';

export interface CrdTools {
  view: View;
  writer: Pick<Writer, 'create' | 'update' | 'delete'>;
  log: Record<keyof Pick<Logger, 'info' | 'warn'>, (message: string) => void>;
}

export interface Hold {
  /** A clause that follows "because", and ends with the remedy. */
  why: string;
  /** The objects that it names. With none, it is the operator's rights or the API server that stand in the way. */
  objects: readonly KubeObject[];
  /** Set if only a new CRD can end it. */
  isFinal?: boolean;
}

export interface Upkeep {
  /** The CRD as it was left. */
  live: CustomResourceDefinition | undefined;
  hold?: Hold;
  /** What an adequate CRD of someone else's cannot store. */
  note?: string | undefined;
}

const GRANT = "apply the operator's manifests, which grant that, or run -bootstrap-crds as an administrator";
/** An admission policy refuses with the same code. */
const NO_RIGHT = /is forbidden: user /i;

export function refusalOf(verb: 'create' | 'update' | 'delete', { message }: Error): Hold {
  const why = NO_RIGHT.test(message)
    ? `the operator may not ${verb} CRDs of that name; ${GRANT}`
    : `the API server refuses ${verb === 'delete' ? 'to delete it' : 'the new CRD'}: ${message.slice(0, 500)}`;
  return { why, objects: [] };
}

async function write(
  { writer, log }: CrdTools,
  live: CustomResourceDefinition | undefined,
  crd: CustomResourceDefinition,
): Promise<Upkeep> {
  const verb = live ? 'update' : 'create';
  try {
    const written = await writer[verb](CustomResourceDefinition, crd);
    log.info(`CRD ${crd.metadata.name} was ${verb}d`);
    return { live: written };
  } catch (error) {
    if (!hasCode(error, 400, 403, 422)) throw error;
    return { live, hold: refusalOf(verb, error) };
  }
}

/** The API server writes a CRD's status just after we have written its spec, and this write may meet that. */
async function release(tools: CrdTools, crd: CustomResourceDefinition, tries = 5): Promise<void> {
  try {
    await releaseVersions(tools.writer, crd, PROGRAM);
  } catch (error) {
    if (!(error instanceof StaleView || hasCode(error, 409)) || tries === 1) throw error;
    const now = await tools.view.fetch(CustomResourceDefinition, crd.metadata);
    if (now) await release(tools, now, tries - 1);
  }
}

/** Whether the operator can work under it: it needs its version, a schema and somewhere to write status. */
function serves(live: CustomResourceDefinition, wanted: CustomResourceDefinition): boolean {
  const needs = [
    ['subresources', 'status'],
    ...['spec', 'status'].map((name) => ['schema', 'openAPIV3Schema', 'properties', name]),
  ];
  return wanted.spec.versions.every((version) => {
    const found = live.spec.versions.find(({ name, served }) => served && name === version.name);
    return found && needs.every((path) => valueAt(version, path) === undefined || valueAt(found, path) !== undefined);
  });
}

/** It has every field of ours, and more, so ours would erase what was set under it. */
function hasMoreFields(live: CustomResourceDefinition, wanted: CustomResourceDefinition): boolean {
  return crdDrops(live, wanted).length === 0 && crdDrops(wanted, live).length > 0;
}

function isLeft(live: CustomResourceDefinition, wanted: CustomResourceDefinition): boolean {
  if (equal(live.spec.versions, wanted.spec.versions)) return true;
  return serves(live, wanted) && (applierOf(live) !== undefined || hasMoreFields(live, wanted));
}

export async function updateOwnCrd(tools: CrdTools, kind: OwnKind): Promise<Upkeep> {
  const wanted = ownCrd(kind);
  const live = await tools.view.fetch(CustomResourceDefinition, wanted.metadata);
  const upkeep: Upkeep =
    live && isLeft(live, wanted)
      ? { live, note: describeDrops(live, wanted, PROGRAM) }
      : await write(tools, live, live ? { ...live, spec: { ...live.spec, versions: wanted.spec.versions } } : wanted);
  // The operator's manifests hold this CRD, so someone may apply it at any time.
  if (upkeep.live && !upkeep.hold) await release(tools, upkeep.live);
  return upkeep;
}

/**
 * Upstream's role may list few of Calico's kinds. An object that is only refused stays readable, so the rest hold a
 * CRD back only if it could prune something of theirs.
 */
async function holdByObjects(
  { view, log }: CrdTools,
  live: CustomResourceDefinition,
  wanted: CustomResourceDefinition,
): Promise<Hold | undefined> {
  try {
    const harmed = await harmedObjects(view, live, wanted);
    const objects = harmed.slice(0, MOST_NAMED).map(({ object }) => object);
    return harmed.length > 0 ? { why: describeHarm(harmed), objects } : undefined;
  } catch (error) {
    if (!hasCode(error, 403)) throw error;
    if (couldPrune(live, wanted))
      return { why: `the operator may not list the stored objects, which could lose fields; ${GRANT}`, objects: [] };
    log.warn(`The operator may not list ${live.metadata.name}, so they were not checked; the new CRD prunes nothing`);
    return undefined;
  }
}

/** Whoever applies the old CRD would put it back, and so erase what had been set under the new one. */
function holdByApplier(applier: string, name: string, group: ApiGroup): Hold {
  const newest = LINES.find((line) => line.name === name)?.newest ?? '';
  const print = `${PROGRAM} -print-calico-crds all -calico-version ${newest} -calico-api-group ${group}`;
  // It is the same for every CRD, so that one sentence names them all.
  const why = `${applier} applies an older schema; apply the CRDs of Calico ${name} in the same way (\`${print}\` prints them)`;
  return { why, objects: [], isFinal: true };
}

/** Labels, annotations, short names and the conversion of the live CRD stay. */
function replacement(
  live: CustomResourceDefinition | undefined,
  wanted: CustomResourceDefinition,
  line: string,
): CustomResourceDefinition {
  const { metadata, spec } = live ?? wanted;
  const mark = writtenMark(line, (metadata.generation ?? 0) + 1);
  return {
    ...wanted,
    metadata: { ...metadata, annotations: { ...wanted.metadata.annotations, ...metadata.annotations, ...mark } },
    spec: {
      ...spec,
      names: { ...wanted.spec.names, ...spec.names },
      versions: keepStoredVersions(wanted, live).spec.versions,
    },
  };
}

/** Gives what brings one of Calico's CRDs up to date. Keep it for one pass, since it remembers what it has asked. */
export function calicoUpkeep(tools: CrdTools, { line, group }: Wanted): (type: ResourceType) => Promise<Upkeep> {
  const schemas = schemasOnDemand();
  const fetch = (type: ResourceType): Promise<CustomResourceDefinition | undefined> =>
    tools.view.fetch(CustomResourceDefinition, { name: crdName(type) });
  let othersAreApplied: Promise<boolean> | undefined;

  return async (type) => {
    const [live, wanted] = await Promise.all([fetch(type), schemas(line, crdName(type))]);
    if (!wanted) return { live };
    if (live) {
      // What we wrote follows our schemas in every detail. Someone else's is replaced only if it falls short.
      const applier = applierOf(live);
      const isOurs = applier === undefined && markedAge(live, line) === 'older';
      const lacks = isOurs ? [] : await shortfall(live, line, schemas);
      if (isOurs ? equal(live.spec.versions, wanted.spec.versions) : lacks.length === 0) return { live };
      const hold =
        applier === undefined ? await holdByObjects(tools, live, wanted) : holdByApplier(applier, line, group);
      if (hold) return { live, hold };
    }
    const upkeep = await write(tools, live, replacement(live, wanted, line));
    if (!upkeep.live || upkeep.hold) return upkeep;
    // Whoever applies Calico's other CRDs will apply this one with the next release.
    othersAreApplied ??= fetch(storedKinds(group).IPPool).then((pools) => Boolean(pools && applierOf(pools)));
    if (await othersAreApplied) await release(tools, upkeep.live);
    return upkeep;
  };
}
