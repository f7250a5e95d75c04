import { type ChildProcess, type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';

/** An `undefined` value unsets the variable. */
export type Environment = Record<string, string | undefined>;

export interface SpawnOptions {
  /** The whole environment: nothing is inherited. */
  env?: Environment;
  cwd?: string;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface RunResult {
  /** `null` if a signal ended the program. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Daemon {
  readonly pid: number;
  readonly running: boolean;
  readonly exited: Promise<Exit>;
  readonly logFile: string;
  /** Standard output and error so far. */
  logs(): string;
  /** Sends SIGTERM and waits for the exit. After `graceMs`, if given, it sends SIGKILL, as a kubelet does. */
  stop(options?: { graceMs?: number }): Promise<Exit>;
  /** Sends SIGKILL and waits for the exit. */
  kill(): Promise<Exit>;
}

/** Each input line lists the live children. Input ends when the parent does, however it died. */
const REAPER = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || { kill -9 $pids; sleep 1; }; rm -rf "$1"';

/** A temporary folder and the processes that work in it. Neither outlives `close()` or this process. */
export class Sandbox {
  readonly dir: string = mkdtempSync(join(tmpdir(), 'control-plane-'));
  readonly #children = new Map<ChildProcess, Promise<Exit>>();
  readonly #reaper: ChildProcessByStdio<Writable, null, null>;
  #files = 0;
  #closed: Promise<void> | undefined;

  constructor() {
    this.#reaper = spawn('/bin/sh', ['-c', REAPER, 'reaper', this.dir], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
  }

  /** A path in the folder that nobody else was given. */
  newPath(name: string): string {
    return join(this.dir, `${++this.#files}-${name}`);
  }

  /** Starts a long-lived program in its own process group, so that Ctrl-C leaves the order of stopping to us. */
  async start(name: string, command: string, args: string[], { env = {}, cwd }: SpawnOptions = {}): Promise<Daemon> {
    this.#assertOpen();
    const logFile = this.newPath(`${name}.log`);
    const log = openSync(logFile, 'a');
    const child = spawn(command, args, { env, cwd: cwd ?? this.dir, detached: true, stdio: ['ignore', log, log] });
    closeSync(log);
    const { pid, exited } = await this.#adopt(child);
    const signal = (name: NodeJS.Signals) => {
      child.kill(name);
      return exited;
    };
    return {
      pid,
      exited,
      logFile,
      get running() {
        return child.exitCode === null && child.signalCode === null;
      },
      logs: () => readFileSync(logFile, 'utf8'),
      stop({ graceMs } = {}) {
        const timer = graceMs === undefined ? undefined : setTimeout(() => child.kill('SIGKILL'), graceMs);
        return signal('SIGTERM').finally(() => clearTimeout(timer));
      },
      kill: () => signal('SIGKILL'),
    };
  }

  /** Runs a program to its end. A non-zero exit is a result, not an error. */
  async run(command: string, args: string[], options: SpawnOptions & { input?: string } = {}): Promise<RunResult> {
    this.#assertOpen();
    const child = spawn(command, args, { env: options.env ?? {}, cwd: options.cwd });
    const { exited } = await this.#adopt(child);
    // A program may exit without reading its input.
    child.stdin.on('error', () => undefined).end(options.input);
    const [stdout, stderr, { code }] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
    return { code, stdout, stderr };
  }

  close(): Promise<void> {
    return (this.#closed ??= this.#close());
  }

  async #close(): Promise<void> {
    for (const child of this.#children.keys()) child.kill('SIGKILL');
    await Promise.all(this.#children.values());
    this.#reaper.stdin.end();
    await once(this.#reaper, 'exit');
  }

  async #adopt(child: ChildProcess): Promise<{ pid: number; exited: Promise<Exit> }> {
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    const exited = new Promise<Exit>((resolve) => {
      child.once('exit', (code, signal) => {
        this.#children.delete(child);
        this.#tellReaper();
        resolve({ code, signal });
      });
    });
    this.#children.set(child, exited);
    this.#tellReaper();
    return { pid: child.pid, exited };
  }

  #tellReaper(): void {
    this.#reaper.stdin.write(`${[...this.#children.keys()].map(({ pid }) => pid).join(' ')}\n`);
  }

  #assertOpen(): void {
    if (this.#closed) throw new Error('The control plane has been stopped');
  }
}
