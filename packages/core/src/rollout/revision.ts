/** A revision is a pod template without the hashes of its certificates, and the ConfigMaps that belong to it. */
import { hash } from 'node:crypto';
import type { ApplyPolicy } from '../apply/policy.ts';
import { merge } from '../merge/merge.ts';
import { ruleFor } from '../merge/rules.ts';
import { canonical, equal, parseJson } from '../object/json.ts';
import type { ConfigMap } from '../object/kinds.ts';
import type { PodTemplateSpec } from '../object/parts.ts';
import type { StringMap } from '../object/types.ts';
import type { Workload } from '../status/workloads.ts';

export interface Revision {
  /** A hash of the template. */
  id: string;
  /** The annotation by which its pods are known. Pods from before the first rollout have none. */
  stamp?: string | undefined;
  template: PodTemplateSpec;
  configMaps: ConfigMap[];
}

/** The annotations of a pod template that are no part of its revision. */
export interface Marks {
  stamp: string;
  isCertificate(this: void, key: string): boolean;
}

export interface MarkOptions {
  /** That of the pods' annotation `revision`, and of the resource's `approve`, `retry` and `abort`. */
  prefix: string;
  /** Whether an annotation of a pod template is the hash of a certificate. A change of those waits for nothing. */
  isCertificate?(this: void, key: string): boolean;
}

export function marksOf({ prefix, isCertificate = (): boolean => false }: MarkOptions): Marks {
  return { stamp: `${prefix}/revision`, isCertificate };
}

/** The workload as we last applied it. A Go operator's record is full of values that were never sent, and is not used. */
export function lastApplied<T extends Workload>(live: T | undefined, { recordAnnotation }: ApplyPolicy): T | undefined {
  const text = live?.metadata.annotations?.[recordAnnotation];
  // Ours have sorted keys.
  return text?.startsWith('{"apiVersion"') ? (parseJson(text) as T | undefined) : undefined;
}

const digestOf = (value: unknown): string => hash('sha256', canonical(value)).slice(0, 10);

export const templateOf = (workload: Workload | undefined): PodTemplateSpec => workload?.spec?.template ?? {};

function picked(annotations: StringMap = {}, wanted: (key: string) => boolean): StringMap {
  return Object.fromEntries(Object.entries(annotations).filter(([key]) => wanted(key)));
}

export function certificatesOf({ metadata }: Pick<PodTemplateSpec, 'metadata'>, marks: Marks): StringMap {
  return picked(metadata?.annotations, marks.isCertificate);
}

export function stampOf(workload: Workload | undefined, marks: Marks): string | undefined {
  return templateOf(workload).metadata?.annotations?.[marks.stamp];
}

function withoutMarks(template: PodTemplateSpec, marks: Marks): PodTemplateSpec {
  const annotations = picked(template.metadata?.annotations, (key) => key !== marks.stamp && !marks.isCertificate(key));
  return { ...template, metadata: { ...template.metadata, annotations } };
}

export function revisionOf(workload: Workload, configMaps: ConfigMap[], marks: Marks): Revision {
  const template = withoutMarks(templateOf(workload), marks);
  return { id: digestOf(template), template, configMaps };
}

/** Hashing the good stamp in keeps the two apart even if the template changed while nothing guarded it. */
export function stamped(target: Revision, good: Revision): Revision {
  return { ...target, stamp: target.id === good.id ? good.stamp : digestOf([target.id, good.stamp]) };
}

export function withTemplate<T extends Workload>(workload: T, template: PodTemplateSpec, added: StringMap = {}): T {
  const metadata = { ...template.metadata, annotations: { ...template.metadata?.annotations, ...added } };
  return { ...workload, spec: { ...workload.spec, template: { ...template, metadata } } };
}

/** Whether we want other pods than we last did. Drift is no change of mind, and nor is a new way to say the same. */
export function isNewRevision(wanted: Workload, live: Workload, applied: Workload | undefined, marks: Marks): boolean {
  const bare = (one: Workload): Workload => withTemplate(one, withoutMarks(templateOf(one), marks));
  const [desired, record] = [bare(wanted), applied && bare(applied)];
  if (record && equal(templateOf(desired), templateOf(record))) return false;
  const { differences } = merge(desired, bare(live), { rule: ruleFor(wanted.kind), builtIn: true, record });
  return differences.some((one) => one.path[1] === 'template' && !equal(one.desired, one.recorded));
}
