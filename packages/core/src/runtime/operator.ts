import type * as z from 'zod';
import type { Cache } from '../cache/cache.ts';
import type { View } from '../cache/view.ts';
import type { Client } from '../client/client.ts';
import type { Environment } from '../client/connection.ts';
import type { Reconciler } from '../controller/reconciler.ts';
import type { Flag, Flags } from '../input/flags.ts';
import type { LeaseOptions } from '../leader/election.ts';
import type { Install } from '../manifests/install.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import type { Authorizer } from '../server/authorize.ts';
import type { RunningServer } from '../server/server.ts';
import type { Events } from '../telemetry/events.ts';
import type { Logger } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';

/** What is known before any cluster is reached. */
export interface StartupContext<Config> {
  config: Config;
  flags: Flags;
  namespace: string;
  metrics: Metrics;
  log: Logger;
}

/** A running process. */
export interface Runtime<Config> extends StartupContext<Config> {
  client: Client;
  cache: Cache;
  events: Events;
  clock: Clock;
  metricsServer: RunningServer | undefined;
  /** Makes `/readyz` fail while `obstacles` returns any. Each probe calls it, so it answers from memory. */
  addReadinessCheck(obstacles: () => readonly string[]): void;
  /** Registers work for shutdown. The last registered runs first. */
  onStop(stop: () => unknown): void;
}

/** One long-running process of an operator's image: the operator itself, or its webhook server. */
export interface Program<Config> {
  flags?: readonly Flag[];
  /** Default addresses of the two ports; `0` is off. */
  ports(startup: StartupContext<Config>): { health: string; metrics: string };
  /** With this, metrics are served over HTTPS with a self-signed certificate, to tokens that it accepts or to anyone. */
  metricsAuthorizer?(startup: StartupContext<Config>, client: Client): Authorizer | 'anyone';
  /** Keeps the process ready while a watch is cut off. It suits a server whose answers do not come from the cache. */
  readyWhileStale?: boolean;
  /** `undefined` runs without leader election. */
  lease(startup: StartupContext<Config>): LeaseOptions | undefined;
  /** Called once per process. They run while it leads. */
  reconcilers(startup: StartupContext<Config>): readonly Reconciler[];
  /** Runs once, on the leader and on standbys alike, before any reconciler. The process is not ready until then. */
  start?(runtime: Runtime<Config>): void | Promise<void>;
  /** Runs on SIGTERM while the reconcilers still work, to let something finish. It must bound its own time. */
  beforeStop?(runtime: Runtime<Config>): Promise<void>;
}

/** A version of a kind that is served, and not reconciled. */
export interface OtherVersion {
  /** Checked before the conversion, which would drop what it does not know. */
  schema: z.ZodType;
  /** A field's path in the reconciled version, as this version spells it. */
  pathOf(this: void, path: string): string;
}

export interface Printer<Config = unknown> {
  description: string;
  /** The objects go to standard output as YAML, and the notes to standard error. */
  print(view: View, startup: StartupContext<Config>): Promise<{ objects: KubeObject[]; notes?: readonly string[] }>;
}

/** Everything that the shared command line needs to know of an operator. */
export interface Operator<Config = unknown> extends Program<Config> {
  /** The program's name, its field manager, and the name of its image. */
  name: string;
  description: string;
  version: string;
  /** The `source` of its events. Default: `name`. */
  eventSource?: string;
  /** The verb with which a repeated event is counted, which its role must allow. Default `patch`. */
  countsEventsBy?: 'patch' | 'update';
  /** Turns the environment into the configuration, or says what is wrong with each variable. */
  environment: z.ZodType<Config>;
  /** Where it runs, given the namespace of its pod if it has one. May throw `UsageError`. */
  namespace(config: Config, podNamespace: string | undefined): string;
  install: Install;
  /** The schema of each kind that `render -f` accepts, by kind: an object of the fields beside `metadata`. */
  schemas: Readonly<Record<string, z.ZodType>>;
  /** Turns a document of `render -f` into the version that is reconciled. Default: it must be that version. */
  convert?(object: KubeObject): KubeObject;
  /** For a document that `convert` would change: the version that it is written in. */
  otherVersion?(object: KubeObject): OtherVersion | undefined;
  /** What its webhooks do to one of its resources, for `diff` to do the same where they are registered. Pure. */
  admission?: {
    /** `object` is in any version of its API. `before` is the stored one, if there is one. */
    mutate(object: KubeObject, before: KubeObject | undefined): KubeObject;
    /** Both are in the version that is reconciled. Throws `InvalidInput`. */
    validate(object: KubeObject, before: KubeObject | undefined): void;
  };
  /** What `render` may assume that a cluster holds, given the environment and the file's `objects`, which win. */
  assumes?(env: Environment, objects: readonly KubeObject[], namespace: string): readonly KubeObject[];
  /** The APIs that `render` takes to be served, beside Kubernetes' own and those of the file's objects. */
  assumedApis?: readonly ResourceType[];
  /**
   * Every operand image that this configuration can lead to. It adds the command `images` and `manifests --mirror`, so
   * the operator must pass each image through `mirrored`, with the `imageMirror` of its environment's `IMAGE_MIRROR`.
   */
  images?(config: Config): readonly string[] | Promise<readonly string[]>;
  /** Adds the `rollout` commands, for an operator that uses `withCanary`. */
  guardsRollouts?: boolean;
  /** Further commands that read a cluster and print objects, by name. */
  printers?: Readonly<Record<string, Printer<Config>>>;
  /** Further commands that run as a process of their own, by name. */
  programs?: Readonly<Record<string, Program<Config> & { description: string }>>;
  /** Handles a flag that does one thing and exits. Returns the exit code, or `undefined` to run as usual. */
  shortcut?(
    flags: Flags,
    tools: { env: Environment; print: (text: string) => void; connect: () => Promise<Client> },
  ): Promise<number | undefined>;
}

/** Infers `Config` from the environment's schema. */
export function defineOperator<Config>(operator: Operator<Config>): Operator<Config> {
  return operator;
}
