/** Runs a command of the operator's own that reads a cluster and prints objects. */
import type { Operator, Printer } from '../runtime/operator.ts';
import { toYaml } from './output.ts';
import { type ClusterFlags, withSession } from './session.ts';
import type { Terminal } from './terminal.ts';
import { asLines, printable } from './text.ts';

export function runPrinter(
  operator: Operator,
  printer: Printer,
  flags: ClusterFlags,
  terminal: Terminal,
): Promise<void> {
  return withSession(operator, flags, terminal, async (session) => {
    const { objects, notes = [] } = await printer.print(session.view(), session.startup);
    terminal.out(await toYaml(objects));
    terminal.err(asLines(notes.map((note) => `note: ${printable(note)}`)));
  });
}
