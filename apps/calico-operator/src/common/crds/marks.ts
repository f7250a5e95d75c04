/** What is known of a CRD from metadata alone, so that neither its body nor a schema is needed at rest. */
import { crdName, identityOf, isObject, parseJson } from '@operators/core';
import type { KubeObject, StringMap } from '@operators/core';
import * as z from 'zod';
import { SCHEMA_REVISION } from '../../api/calico-crds/index.ts';
import { TigeraStatus } from '../../api/tigera-status.ts';
import { PREFIX } from '../../names.ts';

/** On a CRD of Calico's that the operator wrote: the line, the revision of our schemas, and the generation made. */
const WRITTEN = `${PREFIX}/calico-schema`;
/** The {@link Findings}. One annotation on a CRD of our own leaves other people's CRDs unwritten. */
export const FINDINGS = `${PREFIX}/crd-findings`;
export const FINDINGS_CRD: string = crdName(TigeraStatus);

const findingSchema = z.object({
  schemas: z.string(),
  uid: z.string().optional(),
  generation: z.int().optional(),
  held: z.string().optional(),
  isFinal: z.boolean().optional(),
  note: z.string().optional(),
});

/** Names one spec of a CRD, and the schemas that it was compared with. A missing CRD has only `schemas`. */
interface Stamp {
  schemas: string;
  uid?: string | undefined;
  generation?: number | undefined;
}

export interface Finding extends Stamp {
  /** Why the CRD was not written, with the remedy. Without this, it needs no write. */
  held?: string | undefined;
  /** Set if only a new CRD can end the hold. */
  isFinal?: boolean | undefined;
  /** What someone else's CRD cannot store, though it serves. */
  note?: string | undefined;
}

/** By the name of the CRD. */
export type Findings = Partial<Record<string, Finding>>;

export function withMarks(crd: KubeObject): KubeObject {
  const { generation, deletionTimestamp, annotations = {} } = crd.metadata;
  const marks = Object.entries(annotations).filter(([key]) => key === WRITTEN || key === FINDINGS);
  const { metadata, ...type } = identityOf(crd);
  return { ...type, metadata: { ...metadata, generation, deletionTimestamp, annotations: Object.fromEntries(marks) } };
}

export const schemasOf = (line: string): string => `${line}/${SCHEMA_REVISION}`;

/** In place of the schemas, for a CRD that is to be deleted. */
export const UNUSED = 'unused';

export function writtenMark(line: string, generation: number): StringMap {
  return { [WRITTEN]: `${schemasOf(line)}/${generation}` };
}

/** How the schema that we wrote compares with this line's; `undefined` if someone else wrote the spec last. */
export function markedAge({ metadata }: KubeObject, line: string): 'older' | 'current' | undefined {
  const [, schemas, generation] = /^(v\d+\.\d+\/\d+)\/(\d+)$/.exec(metadata.annotations?.[WRITTEN] ?? '') ?? [];
  if (schemas === undefined || Number(generation) !== metadata.generation) return undefined;
  const [has, wants] = [schemas, schemasOf(line)].map((text) => text.match(/\d+/g)?.map(Number) ?? []);
  const difference = has?.map((number, index) => number - (wants?.[index] ?? 0)).find(Boolean) ?? 0;
  return difference < 0 ? 'older' : 'current';
}

export function stampOf(crd: KubeObject | undefined, schemas: string): Stamp {
  return { schemas, uid: crd?.metadata.uid, generation: crd?.metadata.generation };
}

/** Whether the finding is about this very spec, and these schemas if any are named. */
export function isAbout(finding: Finding | undefined, crd: KubeObject | undefined, schemas?: string): boolean {
  if (!finding || (schemas !== undefined && schemas !== finding.schemas)) return false;
  return finding.uid === crd?.metadata.uid && finding.generation === crd?.metadata.generation;
}

export function findingsIn(crds: readonly KubeObject[]): Findings {
  const found = parseJson(
    crds.find(({ metadata }) => metadata.name === FINDINGS_CRD)?.metadata.annotations?.[FINDINGS],
  );
  const entries = Object.entries(isObject(found) ? found : {}).flatMap(([name, finding]) => {
    const { data } = findingSchema.safeParse(finding);
    return data ? [[name, data] as const] : [];
  });
  return Object.fromEntries(entries);
}
