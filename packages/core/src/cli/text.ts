import { styleText } from 'node:util';
import type { Terminal } from './terminal.ts';

export type Paint = (style: 'red' | 'green' | 'yellow' | 'magenta' | 'bold' | 'dim', text: string) => string;

/** Messages quote what is in the cluster, and that must not drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export function painter({ isTty, env }: Terminal): Paint {
  const coloured = isTty === true && !env.NO_COLOR && env.TERM !== 'dumb';
  return (style, text) => (coloured ? styleText(style, printable(text), { validateStream: false }) : printable(text));
}

export function asLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
