import { existsSync, readFileSync } from 'node:fs';

/** The machine that the operator runs on. */
export interface Host {
  /** The text of a file; `undefined` if it is missing or cannot be read. */
  readFile(path: string): string | undefined;
}

export const localHost: Host = {
  // The read is synchronous, because a trip to the thread pool would be in the way of every repair.
  readFile(path) {
    try {
      return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
    } catch {
      return undefined;
    }
  },
};
