import { UsageError } from '../../errors.ts';
import { Overlay } from '../dry-run/overlay.ts';
import { asApplied } from '../dry-run/applied.ts';
import type { ApplyFlags } from '../dry-run/appliers.ts';
import { statedIn } from '../dry-run/stored.ts';
import { serverTrial } from '../dry-run/trial.ts';
import type { Deployment } from '../../object/kinds.ts';
import { preview } from './preview.ts';
import { printPreview } from './print.ts';
import { dryRun } from '../dry-run/dry-run.ts';
import type { Operator } from '../../runtime/operator.ts';
import { joinMessages } from '../../object/conditions.ts';
import { isOwnDeployment } from '../deployment.ts';
import { type FileFlags, holdsNone, readInput, wantedKinds, withoutNulls } from '../resources.ts';
import type { Terminal } from '../terminal.ts';
import { asLines, painter, printable } from '../text.ts';
import { type ClusterFlags, withSession } from '../session.ts';

export interface DiffFlags extends ClusterFlags, FileFlags, ApplyFlags {
  serverDryRun?: boolean;
  output: 'text' | 'json';
}

const imageOf = (deployment: Deployment | undefined): string | undefined =>
  deployment?.spec?.template.spec?.containers[0]?.image;

/** Returns 0 when a pass would change nothing, and 1 when it would. */
export async function diff(operator: Operator, flags: DiffFlags, terminal: Terminal): Promise<number> {
  const input = await readInput(operator, flags);
  const objects = [...input.sources.keys()];
  const deployment = objects.find((object) => isOwnDeployment(operator, object));
  const written = deployment && ((input.written?.get(deployment) ?? deployment) as Deployment);
  // Only its environment is wanted, whoever owns that.
  const applyDeployment =
    written &&
    ((live: Deployment | undefined): Deployment =>
      withoutNulls(asApplied(written, live, { ...flags, forceConflicts: true }, true)) as Deployment);

  return withSession(operator, { ...flags, applyDeployment }, terminal, async (cluster) => {
    const { startup, reconcilers, client } = cluster;
    const { namespace } = startup;
    if (!cluster.deployment && !deployment)
      terminal.err(
        `note: there is no Deployment ${namespace}/${operator.install.deployment}; using the one in \`manifests\`\n`,
      );
    const trial = flags.serverDryRun ? serverTrial(client) : undefined;
    const overlay = new Overlay(cluster.view(), statedIn(input, namespace, { operator, client, flags, trial }), trial);
    const isNewImage = written !== undefined && imageOf(written) !== imageOf(cluster.deployment);
    const result = await preview(dryRun(cluster, overlay), overlay, isNewImage);
    if (flags.filename && !deployment && !overlay.consulted)
      throw holdsNone(`${wantedKinds(operator, reconcilers)}, nor anything else that a pass reads`, input);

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
