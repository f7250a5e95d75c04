import type { Client } from '../client/client.ts';
import { hasCode } from '../client/errors.ts';
import { KubeEvent } from '../object/kinds.ts';
import type { RecorderOptions } from '../telemetry/events.ts';

/** Writes events while `term` gives a signal, which it does for as long as this process leads. */
export function eventSink(
  client: Client,
  verb: 'patch' | 'update',
  term: () => AbortSignal | undefined,
): Pick<RecorderOptions, 'send' | 'recount'> {
  let mayCount = true;
  const send = async (event: KubeEvent): Promise<unknown> => {
    const signal = term();
    return signal && client.create(KubeEvent, event, { signal });
  };
  async function recount(event: KubeEvent): Promise<unknown> {
    const signal = term();
    if (!signal || !mayCount) return;
    const { metadata, count, lastTimestamp, message } = event;
    try {
      return await (verb === 'patch'
        ? client.patch(KubeEvent, metadata, { count, lastTimestamp, message }, { signal })
        : client.update(KubeEvent, event, { signal }));
    } catch (error) {
      // Events expire.
      if (hasCode(error, 404)) return send(event);
      if (!hasCode(error, 403)) throw error;
      // An older role may only create them.
      mayCount = false;
      return undefined;
    }
  }
  return { send, recount };
}
