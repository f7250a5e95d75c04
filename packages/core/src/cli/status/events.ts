import { collectionPath } from '../../client/scope.ts';
import { KubeEvent } from '../../object/kinds.ts';
import type { KubeObject } from '../../object/types.ts';
import { type Onlooker, placeOf } from './onlooker.ts';

export interface Warning {
  reason: string;
  message: string;
  time: number;
}

/** The Warning events about this very object, the latest first. */
export async function warningsAbout(onlooker: Onlooker, { metadata }: KubeObject): Promise<Warning[]> {
  const { namespace = 'default', uid = '' } = metadata;
  const query = { fieldSelector: `type=Warning,involvedObject.uid=${uid}` };
  const read = onlooker.client.call<{ items: KubeEvent[] }>('GET', collectionPath(KubeEvent, namespace), { query });
  const { items = [] } = (await onlooker.attempt(placeOf(KubeEvent, namespace), read)) ?? {};
  return items
    .map(({ reason = '', message = '', series, lastTimestamp, eventTime, metadata: { creationTimestamp } }) => ({
      reason,
      message: message.trim(),
      time: Date.parse(series?.lastObservedTime ?? lastTimestamp ?? eventTime ?? creationTimestamp ?? ''),
    }))
    .sort((a, b) => b.time - a.time);
}
