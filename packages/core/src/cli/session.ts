import { Command } from 'commander';
import { Cache } from '../cache/cache.ts';
import { TrackedView } from '../cache/tracked-view.ts';
import { Client } from '../client/client.ts';
import { type Environment, findConnection } from '../client/connection.ts';
import type { Connection } from '../client/types.ts';
import type { Reconciler } from '../controller/reconciler.ts';
import { type Deployment, Lease } from '../object/kinds.ts';
import type { Flags } from '../input/flags.ts';
import type { Operator, StartupContext } from '../runtime/operator.ts';
import { startupContext } from '../runtime/startup.ts';
import { createLogger, type Logger } from '../telemetry/log.ts';
import {
  argumentsOf,
  environmentOf,
  findDeployment,
  namesakes,
  podEnvironment,
  shippedDeployment,
} from './deployment.ts';
import { addFlags, goStyle } from './flags.ts';
import { type Terminal, warnOn } from './terminal.ts';

/** The flags of every command that looks at a cluster. */
export interface ClusterFlags {
  kubeconfig?: string;
  context?: string;
  namespace?: string;
  env?: Environment;
}

/** A command's connection to a cluster, with the operator set up as it is in its pod there. */
export interface ClusterSession {
  operator: Operator;
  connection: Connection;
  client: Client;
  /** The one in the cluster. */
  deployment: Deployment | undefined;
  env: Environment;
  startup: StartupContext<unknown>;
  reconcilers: readonly Reconciler[];
  /** A view of the cache. `changed` hears of changes to what was read through it. */
  view(changed?: () => void): TrackedView;
}

export interface SessionOptions extends ClusterFlags {
  /** Keep the cache current. Without it, nothing is watched. */
  watch?: boolean | undefined;
  /** Gives what stands in for the Deployment in the cluster. */
  applyDeployment?: ((live: Deployment | undefined) => Promise<Deployment>) | undefined;
}

function flagsOf(operator: Operator, deployment: Deployment | undefined): Flags {
  const command = new Command().allowUnknownOption().allowExcessArguments().helpOption(false).exitOverride();
  const read = addFlags(command, operator.flags);
  command.parse(goStyle(deployment ? argumentsOf(deployment) : []), { from: 'user' });
  return read();
}

/** A lease outlives its Deployment, and shows where the operator last ran. */
async function formerNamespace(operator: Operator, client: Client, log: Logger): Promise<string | undefined> {
  const { namespace } = operator.install;
  const env = environmentOf(shippedDeployment(operator, namespace));
  const name = operator.lease(startupContext(operator, { env, namespace, log }))?.name;
  const leases = name === undefined ? [] : await namesakes(client, Lease, name);
  const renewed = ({ spec }: Lease): number => Date.parse(spec?.renewTime ?? '') || 0;
  return leases.sort((a, b) => renewed(b) - renewed(a))[0]?.metadata.namespace;
}

export async function withClient<T>(
  operator: Operator,
  flags: ClusterFlags,
  terminal: Terminal,
  work: (client: Client, connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await findConnection(terminal.env, flags.kubeconfig, flags.context);
  const client = new Client(connection, { fieldManager: operator.name, onWarning: warnOn(terminal) });
  try {
    return await work(client, connection);
  } finally {
    client.close();
  }
}

export function withSession<T>(
  operator: Operator,
  options: SessionOptions,
  terminal: Terminal,
  work: (session: ClusterSession) => Promise<T>,
): Promise<T> {
  return withClient(operator, options, terminal, async (client, connection) => {
    const log = createLogger('silent');
    const cache = new Cache({ client, log, once: !options.watch });
    try {
      const deployment = await findDeployment(operator, client, options.namespace);
      const applied = await options.applyDeployment?.(deployment);
      const namespace =
        deployment?.metadata.namespace ??
        options.namespace ??
        applied?.metadata.namespace ??
        (await formerNamespace(operator, client, log)) ??
        operator.install.namespace;
      const source = applied ?? deployment ?? shippedDeployment(operator, namespace);
      const placed = source && { ...source, metadata: { ...source.metadata, namespace } };
      const env = { ...(placed && (await podEnvironment(placed, client))), ...options.env };
      const startup = startupContext(operator, { env, namespace, flags: flagsOf(operator, source), log });
      const reconcilers = operator.reconcilers(startup);
      // One list per kind is cheaper than one request per object.
      for (const watch of reconcilers.flatMap(({ owns }) => owns)) cache.follow(watch, () => undefined);
      const view = (changed = (): void => undefined): TrackedView => new TrackedView(cache, changed);
      return await work({ operator, connection, client, deployment, env, startup, reconcilers, view });
    } finally {
      await cache.stop();
    }
  });
}
