import type { TrackedView } from '../../cache/tracked-view.ts';
import { messageOf } from '../../errors.ts';
import { explain } from './explain.ts';
import { printReport } from './print.ts';
import type { Report } from './report.ts';
import type { Operator } from '../../runtime/operator.ts';
import { sleep } from '../../time/clock.ts';
import type { Terminal } from '../terminal.ts';
import { plural } from '../../object/words.ts';
import { asLines, painter, printable } from '../text.ts';
import { type ClusterFlags, type ClusterSession, withSession } from '../session.ts';

export interface StatusFlags extends ClusterFlags {
  watch?: boolean;
  bundle?: string;
  output: 'text' | 'json';
}

/** Changes come in bursts. */
const SETTLE_MS = 250;
/** A lease lapses and a certificate ages without any event. */
const REFRESH_MS = 30_000;
const RETRY_MS = 5000;
const CLEAR_SCREEN = '\u001b[H\u001b[2J';

function format(report: Report, { output, watch }: StatusFlags, terminal: Terminal): string {
  if (output === 'json') return `${JSON.stringify(report, null, watch ? 0 : 2)}\n`;
  const text = asLines(printReport(report, painter(terminal), Date.now()));
  if (!watch) return text;
  return terminal.isTty ? CLEAR_SCREEN + text : `${text}\n`;
}

async function follow(cluster: ClusterSession, print: (report: Report) => string, terminal: Terminal): Promise<never> {
  for (let shown = '', last: TrackedView | undefined; ;) {
    const changed = new AbortController();
    const view = cluster.view(() => changed.abort());
    const text = await explain(cluster, view).then(print, (error: unknown) => {
      // Once it has worked, an outage is something to sit out.
      if (shown === '') throw error;
      terminal.err(`error: ${printable(messageOf(error))}; trying again\n`);
      setTimeout(() => changed.abort(), RETRY_MS);
      return shown;
    });
    last?.release();
    last = view;
    if (text !== shown) terminal.out((shown = text));
    await sleep(REFRESH_MS, changed.signal);
    await sleep(SETTLE_MS);
  }
}

async function saveBundle(
  { bundle }: StatusFlags,
  cluster: ClusterSession,
  report: object,
  terminal: Terminal,
): Promise<void> {
  if (bundle === undefined) return;
  const unread = await (await import('../bundle/write.ts')).writeBundle(bundle, cluster, report);
  const gaps = unread.length > 0 ? `; its unread.json names ${plural(unread.length, 'thing')} that it lacks` : '';
  terminal.err(`note: wrote ${printable(bundle)}${gaps}\n`);
}

/** Returns 0 when nothing is blocked, and 1 when something is. With `watch`, it runs until it is interrupted. */
export function status(operator: Operator, flags: StatusFlags, terminal: Terminal): Promise<number> {
  const print = (report: Report): string => format(report, flags, terminal);
  return withSession(operator, flags, terminal, async (cluster) => {
    if (flags.watch) return follow(cluster, print, terminal);
    // A bundle is wanted most when even the report fails.
    const report = await explain(cluster, cluster.view()).catch(async (error: unknown) => {
      await saveBundle(flags, cluster, { error: messageOf(error) }, terminal);
      throw error;
    });
    terminal.out(print(report));
    await saveBundle(flags, cluster, report, terminal);
    return Number(report.blocker !== undefined);
  });
}
