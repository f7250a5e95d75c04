import {
  type Admission,
  type AdmissionHandler,
  type Cache,
  describe,
  directView,
  equal,
  hasCode,
  InvalidInput,
  isTerminating,
  type KubeObject,
  messageOf,
  OperatorError,
  type Problem,
  valueAt,
} from '@operators/core';
import { specProblems } from '../api/checks.ts';
import { convert, pathIn } from '../api/conversion.ts';
import { DEFAULTS } from '../api/hyperconverged.ts';
import { V1 } from '../api/v1.ts';
import { HyperConverged, specOf } from '../api/v1beta1.ts';
import type { Context } from '../common/context.ts';
import { clusterFacts } from '../controllers/hyperconverged/gather.ts';
import { type Model, modelOf } from '../controllers/hyperconverged/model.ts';
import { cdi } from '../controllers/hyperconverged/render/cdi.ts';
import { placeOf, renderPart } from '../controllers/hyperconverged/render/index.ts';
import { kubevirt } from '../controllers/hyperconverged/render/kubevirt.ts';
import { networkAddons } from '../controllers/hyperconverged/render/network-addons.ts';
import type { Part } from '../controllers/hyperconverged/render/operand.ts';
import { supportsMtq } from '../controllers/hyperconverged/render/quota.ts';
import { ssp } from '../controllers/hyperconverged/render/ssp.ts';
import { ANNOTATIONS, HCO_NAME, isOurs } from '../names.ts';
import { deprecations, listedGateWarnings } from './warnings.ts';

const DRY_RUN_MS = 3000;

interface Rendered {
  part: Part;
  object: KubeObject;
}

/** Every problem at once, each named one time, though several operands may trip over it. */
function renderAll(model: Model): Rendered[] {
  const problems = specProblems(model.spec);
  const rendered = [kubevirt, cdi, networkAddons, ssp].flatMap((part) => {
    try {
      return [{ part, object: renderPart(part, model) }];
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

class Validator {
  readonly #context: Context;
  readonly #cache: Cache;
  readonly #home: string;

  constructor(context: Context, cache: Cache) {
    this.#context = context;
    this.#cache = cache;
    this.#home = context.config.OPERATOR_NAMESPACE;
  }

  async review({ operation, object, oldObject, signal, warn }: Admission): Promise<void> {
    const stands = object.metadata.name === HCO_NAME && (object.metadata.namespace ?? this.#home) === this.#home;
    if (operation === 'DELETE')
      return stands ? this.#tryDeletes(convert(object, HyperConverged.apiVersion), signal) : undefined;

    const stored = (version: KubeObject): HyperConverged => convert(version, HyperConverged.apiVersion);
    const [resource, before] = [stored(object), oldObject && stored(oldObject)];
    // A label, a finalizer or a pause must be free to change, whatever was admitted in the past.
    if (before && equal(before.spec, resource.spec) && equal(settingsIn(before), settingsIn(resource))) return;

    specOf(resource);
    const facts = await clusterFacts(this.#context, directView(this.#cache, signal), resource);
    const warnings =
      object.apiVersion === V1 && !before
        ? listedGateWarnings(object)
        : deprecations(resource, before, supportsMtq(facts));
    warnings.forEach((text) => warn(text));
    const rendered = renderAll(modelOf(resource, facts));
    if (before && stands && !isTerminating(resource)) await this.#tryUpdates(rendered, signal);
  }

  /** Asks the operands' own schemas and webhooks. One that does not exist yet has no say. */
  async #tryUpdates(rendered: readonly Rendered[], outer: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([outer, AbortSignal.timeout(DRY_RUN_MS)]);
    const attempt = ({ part, object }: Rendered): Promise<void> =>
      this.#dryRun(part, 'the change', signal, (live) =>
        this.#cache.client.update(part.type, { ...live, spec: object.spec }, { dryRun: true, signal }),
      );
    await Promise.all(rendered.map(attempt));
  }

  /** A refusal halfway through an uninstall would leave half an installation. */
  async #tryDeletes({ spec }: HyperConverged, signal: AbortSignal): Promise<void> {
    const guarded = (spec?.uninstallStrategy ?? DEFAULTS.uninstallStrategy) !== 'RemoveWorkloads';
    for (const part of [kubevirt, cdi])
      await this.#dryRun(part, 'to be deleted', signal, async (live) => {
        if (!isOurs(live)) return;
        if (guarded && valueAt(live, ['spec', 'uninstallStrategy']) === 'RemoveWorkloads')
          throw new Error(
            'it has yet to receive spec.uninstallStrategy; resume the HyperConverged, or wait for the operator',
          );
        await this.#cache.client.delete(part.type, live, { dryRun: true, signal });
      });
  }

  async #dryRun(
    part: Part,
    what: string,
    signal: AbortSignal,
    send: (live: KubeObject) => Promise<unknown>,
  ): Promise<void> {
    const ref = placeOf(part, this.#home);
    try {
      const live = await directView(this.#cache, signal).get(part.type, ref);
      if (live) await send(live);
    } catch (error) {
      // Its operator wrote its status in between.
      if (hasCode(error, 409) && error.reason === 'Conflict' && !signal.aborted)
        return this.#dryRun(part, what, signal, send);
      const message = signal.aborted
        ? `${describe(ref)} could not be checked in time; try again`
        : `${describe(ref)} refuses ${what}: ${messageOf(error)}`;
      throw new OperatorError('OperandRefuses', message, { cause: error });
    }
  }
}

export function validator(context: Context, cache: Cache): AdmissionHandler {
  const checks = new Validator(context, cache);
  return async (admission) => {
    try {
      await checks.review(admission);
      return undefined;
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      const asWritten = ({ field, message }: Problem): Problem => ({
        field: pathIn(admission.object.apiVersion, field),
        message,
      });
      throw new InvalidInput(error.problems.map(asWritten));
    }
  };
}

/** Deleting the namespace would take the operator away before it could uninstall anything. */
export function namespaceGuard(namespace: string, cache: Cache): AdmissionHandler {
  return async ({ operation, object, signal }) => {
    if (operation !== 'DELETE' || object.metadata.name !== namespace) return undefined;
    if (!(await directView(cache, signal).get(HyperConverged, { name: HCO_NAME, namespace }))) return undefined;
    throw new OperatorError(
      'StillInstalled',
      `HyperConverged ${HCO_NAME} still exists; delete it before namespace ${namespace}`,
    );
  };
}
