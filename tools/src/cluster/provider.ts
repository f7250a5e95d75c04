import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Image } from '../images/oci.ts';
import { WORKSPACE } from '../workspace.ts';

export type Environment = Record<string, string | undefined>;

/** A running cluster. */
export interface Cluster {
  /** Makes an image available to the nodes under its name. */
  load(image: Image): Promise<void>;
  /**
   * Runs a command where the cluster can be reached, and tells whether it succeeded. It is given `KUBECONFIG`, and
   * `E2E_AUDIT_LOG` if the API server's log can be read.
   */
  run(command: string[], env: Environment): Promise<boolean>;
}

/** What is asked of a cluster that a provider starts. */
export interface ClusterOptions {
  /** Whether it needs a pod network of its own, because the real Calico will not run. */
  ownNetwork: boolean;
  /** Image archives that every node is given. */
  archives: readonly string[];
  /** Whether it serves MutatingAdmissionPolicy, which Kubernetes 1.34 does only when asked. */
  mutatingPolicies?: boolean;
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
