import { UsageError } from '../errors.ts';
import { Deployment } from '../object/kinds.ts';
import { isType } from '../object/meta.ts';
import type { Operator } from '../runtime/operator.ts';
import { podCounts } from '../status/workloads.ts';
import { sleep } from '../time/clock.ts';
import { findDeployment } from './deployment.ts';
import { type ClusterFlags, withClient } from './session.ts';
import type { Terminal } from './terminal.ts';

export interface WaitFlags extends ClusterFlags {
  /** Milliseconds. */
  timeout: number;
}

const POLL_MS = 500;

/** Resolves once each Deployment of `manifests` has a ready pod. Until then, a webhook would refuse the resource. */
export function waitForOperator(operator: Operator, flags: WaitFlags, terminal: Terminal): Promise<void> {
  const { install } = operator;
  const deadline = Date.now() + flags.timeout;
  return withClient(operator, flags, terminal, async (client) => {
    const found = await findDeployment(operator, client, flags.namespace);
    const namespace = found?.metadata.namespace ?? flags.namespace ?? install.namespace;
    const shipped = install.manifests({ namespace, image: install.image });
    for (const { metadata } of shipped.filter((object) => isType(object, Deployment))) {
      const title = `Deployment ${namespace}/${metadata.name}`;
      for (;;) {
        const live = await client.get(Deployment, metadata);
        if (live && podCounts(live).ready > 0) break;
        if (Date.now() > deadline)
          throw new UsageError(`timed out, as ${title} ${live ? 'has no ready pod' : 'does not exist'}`);
        await sleep(POLL_MS);
      }
      terminal.out(`${title} has a ready pod.\n`);
    }
  });
}
