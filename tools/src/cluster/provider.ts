import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Image } from '../images/oci.ts';
import { WORKSPACE } from '../workspace.ts';

export type Environment = Record<string, string | undefined>;

/** A running cluster. */
export interface Cluster {
  /** Makes an image available to the nodes under its name. */
  load(image: Image): Promise<void>;
  /** Runs a command where the cluster can be reached, with `KUBECONFIG` set. Tells whether it succeeded. */
  run(command: string[], env: Environment): Promise<boolean>;
}

export interface Provider {
  title: string;
  /** Throws if this machine cannot provide the cluster, before any time is spent on images. */
  check(): Promise<void>;
  /** Lends a cluster to `use`, and removes what it started however that ends. */
  lend<T>(use: (cluster: Cluster) => Promise<T>, signal: AbortSignal): Promise<T>;
}

/** Runs a command with its output shown. */
export async function show([program = '', ...args]: string[], env: Environment, signal: AbortSignal): Promise<boolean> {
  const child = spawn(program, args, { cwd: WORKSPACE, env, stdio: ['ignore', 'inherit', 'inherit'], signal });
  await once(child, 'exit');
  return child.exitCode === 0;
}
