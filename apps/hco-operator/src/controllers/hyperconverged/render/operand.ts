import type { Component, KubeObject, MergeRule, ObjectMeta, ResourceType } from '@operators/core';
import type { NoUnknownFields } from '../../../api/operands/exact.ts';
import type { VersionVariable } from '../../../config.ts';
import type { Model } from '../resolve.ts';

/** One object of an operand. Its name never depends on rendering it, so it can always be found and removed. */
export interface Part {
  type: ResourceType;
  name: string;
  /** Default: the operator's, for a namespaced kind. */
  namespace?: string | undefined;
  /** Its `app.kubernetes.io/component`. */
  component: string;
  /** False leaves it out on this cluster. */
  when?(this: void, model: Model): boolean;
  /** Its fields beside `apiVersion` and `kind`. Pure. Throwing fails this object alone. */
  render(this: void, model: Model, metadata: ObjectMeta): Partial<KubeObject>;
  rule?: MergeRule;
  /** For the resource of another operator: where the version that it must reach, and the one that it has, are found. */
  reports?: { wanted: VersionVariable; found: string };
  /** The annotation of the HyperConverged that may hold a patch for it. */
  patchedBy?: string;
}

/** An object's own fields, without the index signature that admits any other. */
type Fields<T> = { [Key in keyof T as string extends Key ? never : Key]?: T[Key] };

interface TypedPart<T extends KubeObject, Rendered> extends Part {
  type: ResourceType<T>;
  render(this: void, model: Model, metadata: ObjectMeta): Rendered & Fields<T> & Partial<KubeObject>;
  reports?: { wanted: VersionVariable; found: keyof NonNullable<T['status']> & string };
}

/** A part whose `render` does not compile if it gives a field, at any depth, that its kind does not have. */
export function definePart<T extends KubeObject, Rendered>(
  part: TypedPart<T, Rendered> & NoUnknownFields<Rendered, Fields<T>>,
): Part {
  return part;
}

export interface Operand {
  /** Whether the cluster and the environment allow it. If not, nothing is made, and nothing removed before an uninstall. */
  supported?(this: void, model: Model): boolean;
  /** Whether the HyperConverged asks for it. If not, its objects are removed. */
  enabled?(this: void, model: Model): boolean;
  parts: readonly Part[];
  /** Edits that follow its parts. */
  edits?(this: void, model: Model): Pick<Component, 'name' | 'amend'>;
}

export const onOpenShift = ({ openShift }: Model): boolean => openShift !== undefined;

export const annotated =
  (annotation: string) =>
  ({ annotations }: Model): boolean =>
    annotations[annotation] === 'true';
