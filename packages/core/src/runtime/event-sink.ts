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
  async function recount(event: KubeEvent): Promise<boolean> {
    const signal = term();
    if (!signal || !mayCount) return false;
    const { metadata, count, lastTimestamp, message } = event;
    try {
      await (verb === 'patch'
        ? client.patch(KubeEvent, metadata, { count, lastTimestamp, message }, { signal })
        : client.update(KubeEvent, event, { signal }));
    } catch (error) {
      // Events expire.
      if (hasCode(error, 404)) await send(event);
      // An older role may only create them.
      else if (hasCode(error, 403)) mayCount = false;
      else throw error;
    }
    return mayCount;
  }
  return { send, recount };
}
