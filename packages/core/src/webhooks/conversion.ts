import { messageOf } from '../errors.ts';
import { isList } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import type { Routes } from '../server/server.ts';
import { objectAt } from './admission.ts';
import { BadRequest, reviewRoute, WEBHOOK_LIMITS, type WebhookLimits } from './review.ts';

/** A CRD's conversion webhook. `convert` is pure, and throws for an object that it cannot convert. */
export function conversionRoute(
  convert: (object: KubeObject, apiVersion: string) => KubeObject,
  limits: WebhookLimits = WEBHOOK_LIMITS,
): Routes[string] {
  return reviewRoute('ConversionReview', limits, ({ objects, desiredAPIVersion }) => {
    if (!isList(objects) || typeof desiredAPIVersion !== 'string')
      throw new BadRequest(400, 'request.objects and request.desiredAPIVersion are required');
    const given = objects.map((object, index) => objectAt(object, `request.objects[${index}]`));
    try {
      return {
        result: { status: 'Success' },
        convertedObjects: given.map((object) => convert(object, desiredAPIVersion)),
      };
    } catch (error) {
      return { result: { status: 'Failure', message: messageOf(error) } };
    }
  });
}
