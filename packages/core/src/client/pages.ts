/** Reads long lists in few requests, without ever holding the text of one. */

export interface Page {
  metadata: { resourceVersion: string; continue?: string };
  /** How many objects it had, and how many characters. */
  count: number;
  length: number;
}

export const FIRST_PAGE = 250;
/** The API server may hold a whole page in memory, and a page must arrive well within the deadline of its request. */
const MOST_A_PAGE = { length: 32 * 2 ** 20, ms: 10_000 };

/** How many objects to ask for next, going by the page that has just taken `ms`. */
export function nextLimit({ count, length }: Page, ms: number): number {
  return Math.max(
    FIRST_PAGE,
    Math.floor(count * Math.min(MOST_A_PAGE.length / length, MOST_A_PAGE.ms / Math.max(ms, 1))),
  );
}

/** Matches up to the next brace that is neither in a string nor part of an empty object. */
const TO_NEXT_BRACE = /[^{}"]*(?:(?:"[^"\\]*(?:\\.[^"\\]*)*"|\{\})[^{}"]*)*[{}]/y;
const ITEMS_BEGIN = /"items"\s*:\s*\[\s*$/;

/**
 * Hands each of a list's items over as soon as it has arrived. This only finds where they end, and `JSON.parse` does
 * the rest: a streaming parser looks at every byte, which is far too slow in a process that runs no optimiser.
 */
export async function readPage(chunks: AsyncIterable<string>, take: (item: object) => void): Promise<Page> {
  /** All but the items, each of which leaves a zero. */
  const envelope: string[] = [];
  let [pending, scanned, depth, count, length] = ['', 0, 0, 0, 0];
  let inItem = false;
  for await (const chunk of chunks) {
    pending += chunk;
    length += chunk.length;
    // The search would begin again at the start of a long text, such as a bundle of CAs, for each chunk of it.
    if (!chunk.includes('}')) continue;
    let from = 0;
    for (TO_NEXT_BRACE.lastIndex = scanned; TO_NEXT_BRACE.test(pending);) {
      scanned = TO_NEXT_BRACE.lastIndex;
      const opens = pending[scanned - 1] === '{';
      depth += opens ? 1 : -1;
      if (opens && depth === 2) {
        const before = pending.slice(from, scanned - 1);
        inItem = ITEMS_BEGIN.test(before) || (inItem && before.trim() === ',');
        if (!inItem) continue;
        envelope.push(before, '0');
        from = scanned - 1;
      } else if (!opens && depth === 1 && inItem) {
        take(JSON.parse(pending.slice(from, scanned)) as object);
        [from, count] = [scanned, count + 1];
      }
    }
    [pending, scanned] = [pending.slice(from), scanned - from];
  }
  const { metadata } = JSON.parse(envelope.join('') + pending) as Pick<Page, 'metadata'>;
  return { metadata, count, length };
}
