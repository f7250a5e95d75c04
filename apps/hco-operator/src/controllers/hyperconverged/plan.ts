/** From the table of operands to what a pass applies. Pure. */
import { Route } from '@operators/apis';
import {
  DaemonSet,
  describe,
  idOf,
  OperatorError,
  refOf,
  Role,
  RoleBinding,
  ruleFor,
  Service,
  ServiceAccount,
  toError,
} from '@operators/core';
import type { Component, KubeObject, ObjectRef } from '@operators/core';
import { KubeVirt } from '../../api/operands/kubevirt.ts';
import { ConsoleQuickStart, ImageStream } from '../../api/operands/openshift.ts';
import { isManaged, isOurs } from '../../names.ts';
import { dataFileOperands } from './render/data-files.ts';
import { builtInOperands, refOfPart, renderPart } from './render/index.ts';
import { priorityClass } from './render/kubevirt.ts';
import type { Operand, Part } from './render/operand.ts';
import type { Model } from './resolve.ts';

/** An object that should exist. */
interface Item {
  operand: Operand;
  part: Part;
  ref: ObjectRef;
  /** Either the object was rendered, or `fault` says why not. */
  object?: KubeObject;
  fault?: Error;
}

export interface Plan {
  model: Model;
  items: readonly Item[];
  /** The objects of operands that the HyperConverged does not ask for, by `idOf`. */
  disabled: ReadonlySet<string>;
}

/** The kinds that the HyperConverged controls. The others have no owner, and go only by the uninstall's stages. */
const CONTROLLED = [KubeVirt, Route, Service, ServiceAccount, DaemonSet, Role, RoleBinding].map(({ kind }) => kind);

function planItem(operand: Operand, part: Part, model: Model): Item {
  const item = { operand, part, ref: refOfPart(part, model.namespace) };
  const { apiVersion, kind } = part.type;
  try {
    if (model.unserved.includes(part.type))
      throw new OperatorError(
        'MissingAPI',
        `the cluster does not serve ${kind} in ${apiVersion}; install the operator that brings it`,
      );
    return { ...item, object: renderPart(part, model) };
  } catch (error) {
    return { ...item, fault: toError(error) };
  }
}

export function planOf(model: Model): Plan {
  const all = [...builtInOperands(model.config), ...dataFileOperands(model.data, model.spec.commonBootImageNamespace)];
  const supported = all.filter(({ supported }) => supported?.(model) ?? true);
  const enabled = supported.filter(({ enabled }) => enabled?.(model) ?? true);
  const disabled = supported.filter((operand) => !enabled.includes(operand)).flatMap(({ parts }) => parts);
  return {
    model,
    items: enabled.flatMap((operand) =>
      operand.parts.filter(({ when }) => when?.(model) ?? true).map((part) => planItem(operand, part, model)),
    ),
    disabled: new Set(disabled.map((part) => idOf(refOfPart(part, model.namespace)))),
  };
}

/** Why objects could not be rendered, and what else is wrong with the model. */
export function faultsOf({ model, items }: Plan): Error[] {
  return [...items.flatMap(({ fault }) => fault ?? []), ...(model.faults ?? [])];
}

/** One component for each object, so that a failure holds up nothing else. */
export function componentsOf({ model, items }: Plan): Component[] {
  const nameOf = ({ ref }: Item): string => describe(ref);
  const stageOf = ({ ref }: Item): number => ruleFor(ref.kind).stage ?? 1;
  const first = items.filter(({ part }) => part === priorityClass);

  const ofOperands = [...Map.groupBy(items, ({ operand }) => operand)].flatMap(([operand, own]) => [
    ...own.map((item): Component => {
      const earlier = own.filter((other) => stageOf(other) < stageOf(item));
      return {
        name: nameOf(item),
        objects: item.object && [item.object],
        fault: item.fault,
        after: item.part === priorityClass ? [] : [...first, ...earlier].map(nameOf),
        owner: CONTROLLED.includes(item.ref.kind) ? undefined : null,
        rules: item.part.rule && { '*': item.part.rule },
      };
    }),
    ...(operand.edits ? [{ ...operand.edits(model), after: own.map(nameOf) }] : []),
  ]);
  return [...ofOperands, ...(model.extraComponents ?? [])];
}

/** Whether an object that was not rendered should go. Having our labels is never enough. */
export function isObsolete(live: KubeObject, { model, items, disabled }: Plan, upgrading: boolean): boolean {
  const id = idOf(refOf(live));
  if (!isOurs(live) || items.some(({ ref }) => idOf(ref) === id)) return false;
  if (live.kind === ConsoleQuickStart.kind) return upgrading && isManaged(live);
  if (live.kind !== ImageStream.kind) return disabled.has(id);
  // One that we still ship has been moved or turned off.
  return (
    isManaged(live) &&
    (upgrading || model.data.imageStreams.some(({ metadata }) => metadata.name === live.metadata.name))
  );
}
