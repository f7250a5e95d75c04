import type { Environment } from '../client/connection.ts';

/** What a command sees of the process that runs it. */
export interface Terminal {
  env: Environment;
  out: (text: string) => void;
  err: (text: string) => void;
  exitCode: number;
}
