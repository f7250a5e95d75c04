import {
  describe,
  directView,
  equal,
  hasCode,
  InvalidInput,
  isTerminating,
  messageOf,
  OperatorError,
  valueAt,
} from '@operators/core';
import type { Admission, AdmissionHandler, KubeObject, Problem, Runtime } from '@operators/core';
import { isInherited, specProblems } from '../api/checks.ts';
import { convert, listedGates, pathIn } from '../api/conversion.ts';
import { V1 } from '../api/v1.ts';
import { HyperConverged, specOf } from '../api/v1beta1.ts';
import { Context } from '../common/context.ts';
import type { Config } from '../config.ts';
import { clusterFacts } from '../controllers/hyperconverged/gather.ts';
import { cdi } from '../controllers/hyperconverged/render/cdi.ts';
import { refOfPart, renderPart } from '../controllers/hyperconverged/render/index.ts';
import { kubevirt } from '../controllers/hyperconverged/render/kubevirt.ts';
import { networkAddons } from '../controllers/hyperconverged/render/network-addons.ts';
import type { Part } from '../controllers/hyperconverged/render/operand.ts';
import { supportsMtq } from '../controllers/hyperconverged/render/quota.ts';
import { ssp } from '../controllers/hyperconverged/render/ssp.ts';
import { type Model, resolve } from '../controllers/hyperconverged/resolve.ts';
import { ANNOTATIONS, HCO_NAME, isOurs, WEBHOOK } from '../names.ts';
import { deprecations, listedGateWarnings } from './warnings.ts';

const DRY_RUN_MS = 3000;

interface Rendered {
  part: Part;
  object: KubeObject;
  /** The annotation that has patched it. */
  patch: string | undefined;
}

/** Throws every problem at once, and each one time, though several operands may meet it. */
function renderAll(model: Model, found: readonly Problem[]): Rendered[] {
  const problems = [...found];
  const rendered = [kubevirt, cdi, networkAddons, ssp].flatMap((part) => {
    try {
      const patch = Object.keys(model.annotations).find((name) => name === part.patchedBy);
      return [{ part, object: renderPart(part, model), patch }];
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      problems.push(...error.problems.filter((one) => !problems.some((known) => equal(known, one))));
      return [];
    }
  });
  if (problems.length > 0) throw new InvalidInput(problems);
  return rendered.filter(({ part }) => part !== ssp || model.openShift);
}

/** The annotations that can change an operand. */
function settingsIn({ metadata }: KubeObject): object {
  return { ...metadata.annotations, [ANNOTATIONS.paused]: '', [ANNOTATIONS.renewCertificates]: '' };
}

/** Sends a request about one operand, and turns its failure into a refusal. False if it does not exist. */
async function dryRun(
  { cache, namespace }: Runtime<Config>,
  { part, what, signal }: { part: Part; what: string; signal: AbortSignal },
  send: (live: KubeObject) => Promise<unknown>,
): Promise<boolean> {
  const ref = refOfPart(part, namespace);
  for (;;) {
    try {
      const live = await directView(cache, signal).get(part.type, ref);
      if (live) await send(live);
      return live !== undefined;
    } catch (error) {
      // Its operator wrote its status in between.
      if (hasCode(error, 409) && error.reason === 'Conflict' && !signal.aborted) continue;
      const message = signal.aborted
        ? `${describe(ref)} could not be checked in time; try again`
        : `${describe(ref)} refuses ${what}: ${messageOf(error)}`;
      throw new OperatorError('OperandRefuses', message, { cause: error });
    }
  }
}

/**
 * Only an operand's schema knows the types of the fields that a patch sets. Any other failure says nothing about the
 * patch, and must not make an install wait for the operand's operator.
 */
async function tryPatch(
  { client }: Runtime<Config>,
  { part, object, patch }: Rendered,
  signal: AbortSignal,
): Promise<void> {
  if (patch === undefined) return;
  try {
    await client.create(part.type, object, { dryRun: true, signal });
  } catch (error) {
    if (!hasCode(error, 422) || error.reason !== 'Invalid') return;
    throw new InvalidInput({ field: '', message: `invalid jsonPatch in the ${patch} annotation: ${messageOf(error)}` });
  }
}

/** Asks the operands' own schemas and webhooks. */
async function tryWrites(
  runtime: Runtime<Config>,
  rendered: readonly Rendered[],
  isUpdate: boolean,
  outer: AbortSignal,
): Promise<void> {
  const signal = AbortSignal.any([outer, AbortSignal.timeout(DRY_RUN_MS)]);
  const attempt = async (operand: Rendered): Promise<void> => {
    const { part, object } = operand;
    const update = (live: KubeObject): Promise<unknown> =>
      runtime.client.update(part.type, { ...live, spec: object.spec }, { dryRun: true, signal });
    const asked = isUpdate && (await dryRun(runtime, { part, what: 'the change', signal }, update));
    if (!asked) await tryPatch(runtime, operand, signal);
  };
  await Promise.all(rendered.map(attempt));
}

/** A refusal halfway through an uninstall would leave half an installation. */
async function tryDeletes(runtime: Runtime<Config>, { spec }: HyperConverged, signal: AbortSignal): Promise<void> {
  const guarded = spec?.uninstallStrategy !== 'RemoveWorkloads';
  for (const part of [kubevirt, cdi])
    await dryRun(runtime, { part, what: 'to be deleted', signal }, async (live) => {
      if (!isOurs(live)) return;
      if (guarded && valueAt(live, ['spec', 'uninstallStrategy']) === 'RemoveWorkloads')
        throw new Error(
          'it has yet to receive spec.uninstallStrategy; resume the HyperConverged, or wait for the operator',
        );
      await runtime.client.delete(part.type, live, { dryRun: true, signal });
    });
}

async function review(
  runtime: Runtime<Config>,
  { operation, object, oldObject, signal, warn }: Admission,
): Promise<void> {
  const { namespace, cache } = runtime;
  const stored = (version: KubeObject): HyperConverged => convert(version, HyperConverged.apiVersion);
  const isExpected = object.metadata.name === HCO_NAME && (object.metadata.namespace ?? namespace) === namespace;
  if (operation === 'DELETE') return isExpected ? tryDeletes(runtime, stored(object), signal) : undefined;

  const [resource, before] = [stored(object), oldObject && stored(oldObject)];
  // The conversion drops an unknown gate, so an edit that adds one looks like no edit below.
  const listed = object.apiVersion === V1 ? listedGates(object) : [];
  for (const text of listedGateWarnings(listed)) warn(text);
  // A label, a finalizer or a pause must be free to change, whatever was admitted in the past.
  if (before && equal(before.spec, resource.spec) && equal(settingsIn(before), settingsIn(resource))) return;

  specOf(resource);
  const facts = await clusterFacts(Context.of(runtime, WEBHOOK), directView(cache, signal), resource);
  for (const text of deprecations(resource, before, supportsMtq(facts), listed)) warn(text);
  const model = resolve(resource, facts);
  // A fault that is already stored must not stand in the way of an edit to something else.
  const { inherited = [], fresh = [] } = Object.groupBy(specProblems(model.spec), (problem) =>
    isInherited(problem, resource.spec, before?.spec) ? 'inherited' : 'fresh',
  );
  for (const { field, message } of inherited) warn(`${pathIn(object.apiVersion, field)}: ${message}`);
  const rendered = renderAll(model, fresh);
  if (isExpected && !isTerminating(resource)) await tryWrites(runtime, rendered, before !== undefined, signal);
}

export function validator(runtime: Runtime<Config>): AdmissionHandler {
  return async (admission) => {
    try {
      await review(runtime, admission);
      return undefined;
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      const { apiVersion } = admission.object;
      throw new InvalidInput(
        error.problems.map(({ field, message }) => ({ field: pathIn(apiVersion, field), message })),
      );
    }
  };
}

/** Deleting the namespace would take the operator away before it could uninstall anything. */
export function namespaceGuard({ namespace, cache }: Runtime<Config>): AdmissionHandler {
  return async ({ operation, object, signal }) => {
    if (operation !== 'DELETE' || object.metadata.name !== namespace) return undefined;
    if (!(await directView(cache, signal).get(HyperConverged, { name: HCO_NAME, namespace }))) return undefined;
    throw new OperatorError(
      'StillInstalled',
      `HyperConverged ${HCO_NAME} still exists; delete it before namespace ${namespace}`,
    );
  };
}
