import jsonPatch from 'fast-json-patch';
import { ApiError } from '../client/errors.ts';
import { messageOf, OperatorError } from '../errors.ts';
import { copy, field, isObject, type JsonObject } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import type { Routes } from '../server/server.ts';
import { BadRequest, reviewRoute, WEBHOOK_LIMITS, type WebhookLimits } from './review.ts';

export interface Admission {
  operation: 'CREATE' | 'UPDATE' | 'DELETE';
  /** As it would be stored; for a delete, as it is. */
  object: KubeObject;
  /** For an update: as it is now. */
  oldObject: KubeObject | undefined;
  /** Aborts when the time is up. */
  signal: AbortSignal;
  /** Shown to the user, whatever the verdict. */
  warn(this: void, message: string): void;
}

/** Admits by returning, with a changed copy of the object if it mutates, and denies by throwing. */
export type AdmissionHandler = (admission: Admission) => KubeObject | undefined | Promise<KubeObject | undefined>;

export function objectAt(value: unknown, path: string): KubeObject {
  if (!isObject(value) || !isObject(value.metadata))
    throw new BadRequest(400, `${path} must be an object with metadata`);
  return value as KubeObject;
}

function subjectOf({
  operation,
  object,
  oldObject,
}: JsonObject): Pick<Admission, 'operation' | 'object' | 'oldObject'> {
  if (operation === 'DELETE')
    return { operation, object: objectAt(oldObject, 'request.oldObject'), oldObject: undefined };
  if (operation !== 'CREATE' && operation !== 'UPDATE')
    throw new BadRequest(400, 'request.operation must be CREATE, UPDATE or DELETE');
  return {
    operation,
    object: objectAt(object, 'request.object'),
    oldObject: operation === 'UPDATE' ? objectAt(oldObject, 'request.oldObject') : undefined,
  };
}

/** A refusal by the API server keeps its code, so that a caller can tell what is worth trying again. */
function denial(error: unknown): object {
  const message = messageOf(error);
  const refusal = [error, field(error, 'cause')].find((one) => one instanceof ApiError);
  if (refusal) return { code: refusal.code, reason: refusal.reason, message };
  if (error instanceof OperatorError) return { code: 403, reason: 'Forbidden', message };
  return { code: 500, reason: 'InternalError', message };
}

function patchBetween(before: KubeObject, after: KubeObject | undefined): object {
  const operations = after ? jsonPatch.compare(before, copy(after)) : [];
  return operations.length > 0
    ? { patchType: 'JSONPatch', patch: Buffer.from(JSON.stringify(operations)).toString('base64') }
    : {};
}

/** A validating or mutating webhook. It fails closed: an error or a timeout is a denial. */
export function admissionRoute(handler: AdmissionHandler, limits: WebhookLimits = WEBHOOK_LIMITS): Routes[string] {
  return reviewRoute('AdmissionReview', limits, async (question) => {
    const subject = subjectOf(question);
    const warnings: string[] = [];
    const late = new AbortController();
    const { promise: timeUp, reject } = Promise.withResolvers<never>();
    const timer = setTimeout(() => {
      reject(new ApiError(504, { reason: 'Timeout', message: `no verdict within ${limits.timeMs} ms; try again` }));
      late.abort();
    }, limits.timeMs);
    try {
      const changed = await Promise.race([
        handler({ ...subject, signal: late.signal, warn: (text) => warnings.push(text) }),
        timeUp,
      ]);
      return { allowed: true, ...patchBetween(subject.object, changed), ...(warnings.length > 0 && { warnings }) };
    } catch (error) {
      return { allowed: false, status: denial(error), ...(warnings.length > 0 && { warnings }) };
    } finally {
      clearTimeout(timer);
    }
  });
}
