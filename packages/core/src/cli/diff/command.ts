import { UsageError } from '../../errors.ts';
import { Overlay } from '../dry-run/overlay.ts';
import type { ApplyFlags } from '../dry-run/appliers.ts';
import { statedIn, tryUnread } from '../dry-run/stored.ts';
import { serverTrial } from '../dry-run/trial.ts';
import type { Deployment } from '../../object/kinds.ts';
import { preview } from './preview.ts';
import { appliedDeployment, checkDefinitions } from './stated.ts';
import { checkUnread } from './unread.ts';
import { printPreview } from './print.ts';
import { dryRun } from '../dry-run/dry-run.ts';
import type { Operator } from '../../runtime/operator.ts';
import { joinMessages } from '../../object/conditions.ts';
import { field, isList, valueAt } from '../../object/json.ts';
import { isOwnDeployment } from '../deployment.ts';
import { checkVersions, type FileFlags, holdsNone, readInput, wantedKinds } from '../resources.ts';
import type { Terminal } from '../terminal.ts';
import { asLines, painter, printable } from '../text.ts';
import { type ClusterFlags, withSession } from '../session.ts';

export interface DiffFlags extends ClusterFlags, FileFlags, ApplyFlags {
  serverDryRun?: boolean;
  output: 'text' | 'json';
}

/** A file may hold only a part of a Deployment. */
function imageOf(deployment: Deployment | undefined): unknown {
  const containers = valueAt(deployment, ['spec', 'template', 'spec', 'containers']);
  return isList(containers) ? field(containers[0], 'image') : undefined;
}

/** Returns 0 when a pass would change nothing, and 1 when it would. */
export async function diff(operator: Operator, flags: DiffFlags, terminal: Terminal): Promise<number> {
  const input = await readInput(operator, flags);
  const objects = [...input.sources.keys()];
  const deployment = objects.find((object) => isOwnDeployment(operator, object));
  const applyDeployment =
    deployment &&
    ((live: Deployment | undefined): Promise<Deployment> => appliedDeployment(input, deployment, live, flags));
  await checkDefinitions(input);

  return withSession(operator, { ...flags, applyDeployment }, terminal, async (cluster) => {
    const { startup, reconcilers, client } = cluster;
    const { namespace } = startup;
    checkVersions(reconcilers, input, namespace);
    if (!cluster.deployment && !deployment)
      terminal.err(
        `note: there is no Deployment ${namespace}/${operator.install.deployment}; using the one in \`manifests\`\n`,
      );
    const trial = flags.serverDryRun ? serverTrial(client) : undefined;
    const overlay = new Overlay(cluster.view(), statedIn(input, namespace, { operator, client, flags, trial }), trial);
    const isNewImage = deployment !== undefined && imageOf(deployment) !== imageOf(cluster.deployment);
    const result = await preview(dryRun(cluster, overlay, true), overlay, isNewImage);
    if (flags.filename && !deployment && !overlay.consulted)
      throw holdsNone(`${wantedKinds(operator, reconcilers)}, nor anything else that a pass reads`, input);
    // A pass that is blocked stops reading, and has a problem of its own to tell.
    if (result.problems.length === 0) await checkUnread(cluster, input, overlay);
    if (trial) await tryUnread(client, overlay.unread);

    terminal.out(
      flags.output === 'json'
        ? `${JSON.stringify(result, null, 2)}\n`
        : asLines(printPreview(result, painter(terminal))),
    );
    for (const warning of result.warnings) terminal.err(`warning: ${printable(warning)}\n`);
    if (result.problems.length > 0)
      throw new UsageError(`${flags.filename ? `${input.name}: ` : ''}${printable(joinMessages(result.problems))}`);
    const edited = overlay.edited.find(({ kind }) => Object.hasOwn(operator.schemas, kind));
    if (edited && result.changes.length === 0)
      terminal.err(
        `note: the spec of ${edited.kind} ${edited.metadata.name} does change; its operands may act on that\n`,
      );
    return Number(result.changes.length > 0);
  });
}
