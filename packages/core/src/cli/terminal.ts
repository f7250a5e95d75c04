import type { Environment } from '../client/connection.ts';

/** What a command sees of the process that runs it. */
export interface Terminal {
  env: Environment;
  out: (text: string) => void;
  err: (text: string) => void;
  /** Whether `out` goes to a terminal. */
  isTty?: boolean;
  /** Puts a question, and returns the line that answers it; `undefined` if nobody does. */
  ask?: (question: string) => Promise<string | undefined>;
  exitCode: number;
}

async function ask(question: string): Promise<string | undefined> {
  const { createInterface } = await import('node:readline');
  process.stderr.write(question);
  for await (const line of createInterface({ input: process.stdin })) return line;
  process.stderr.write('\n');
  return undefined;
}

/** Shows the API server's warnings as kubectl does. */
export function warnOn(terminal: Terminal): (text: string) => void {
  return (text) => terminal.err(`Warning: ${text}\n`);
}

export function processTerminal(): Terminal {
  return {
    env: process.env,
    out: (text) => process.stdout.write(text),
    err: (text) => process.stderr.write(text),
    isTty: process.stdout.isTTY,
    ask,
    exitCode: 0,
  };
}
