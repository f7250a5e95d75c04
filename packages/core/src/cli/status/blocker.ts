/** Picks the one thing that a person should look at first, and says what to do about it. Pure. */
import { isUnderWay } from '../../apply/progress.ts';
import { isPaused } from '../../controller/pipeline.ts';
import { InvalidInput, Postponed, reasonOf } from '../../errors.ts';
import { conditionsOf } from '../../object/conditions.ts';
import { describe, isTerminating, keyOf, refOf } from '../../object/meta.ts';
import { RESTORING } from '../../object/restored.ts';
import type { DryRunPass } from '../dry-run/dry-run.ts';
import { heldByFinalizers } from './deletions.ts';
import { cureFor, kubectl } from './remedies.ts';
import type { Blocker, ObjectReport, Report, State } from './report.ts';

export interface Evidence extends Omit<Report, 'blocker'> {
  /** The command that the user ran. */
  program: string;
  /** The kinds that users write, for a cluster that has none. */
  kinds: string;
  passes: readonly DryRunPass[];
  /** False while another operator holds the lease. What ours would do is then no fault. */
  leads: boolean;
  rights: Blocker | undefined;
  terminating: readonly Blocker[];
  /** Of the operator's own Deployments. */
  faults: readonly ObjectReport[];
  /** From the operator's events. */
  refusals: readonly Blocker[];
  now: number;
}

function ofDeletion({ resource }: DryRunPass, { passes, program }: Evidence): Blocker | undefined {
  if (!resource || !isTerminating(resource)) return undefined;
  const own = passes.flatMap(({ reconciler }) => reconciler.finalizers ?? []);
  const finalizers = resource.metadata.finalizers ?? [];
  const held = finalizers.some((one) => own.includes(one)) ? undefined : heldByFinalizers(resource);
  const said = conditionsOf(resource).find(
    ({ type, status }) => ['Degraded', 'Progressing'].includes(type) && status === 'True',
  )?.message;
  return (
    held ?? {
      reason: 'Deleting',
      message: `${describe(refOf(resource))} is being deleted, and waits for ${finalizers.join(', ') || 'nothing'}${said ? `: ${said}` : ''}`,
      remedy: `If it stays so, \`${program} uninstall\` finishes the removal, or names what holds it`,
    }
  );
}

function ofResource({ reconciler, resource, errors }: DryRunPass, program: string): Blocker | undefined {
  if (!resource) return undefined;
  const ref = refOf(resource);
  if (isPaused(reconciler, resource)) {
    const resume = kubectl('annotate', ref, ` ${reconciler.pauseAnnotation ?? ''}-`);
    const remedy = `\`${program} diff\` shows what resuming would change, and ${resume} resumes`;
    return { reason: 'Paused', message: `${describe(ref)} is paused; only its certificates are maintained`, remedy };
  }
  const error = errors.find((one) => !(one instanceof Postponed));
  if (!error) return undefined;
  const edit = `Correct it with ${kubectl('edit', ref)}; what runs is left as it is until then`;
  return {
    reason: reasonOf(error, 'ReconcileFailed'),
    message: `${describe(ref)}: ${error.message}`,
    remedy:
      cureFor(error.message) ??
      (error instanceof InvalidInput
        ? edit
        : `Put right what it names, or change what asks for it with ${kubectl('edit', ref)}`),
  };
}

/** A guarded rollout's own words say what a person can do. */
function ofRollouts({ components }: DryRunPass, program: string): Blocker[] {
  return components.flatMap(({ rollout }) => {
    if (!isUnderWay(rollout)) return [];
    const { daemonSet, phase, message, failure, requests } = rollout;
    const asked = Object.keys(requests).filter((request) => request !== 'abort' || failure);
    const commands = asked.map((request) => `\`${program} rollout ${request}\``).join(' or ');
    const waits = commands ? `It needs ${commands} to go past the canary` : 'It goes on by itself';
    const next =
      failure && commands ? `Correct the spec, or run ${commands}` : failure ? 'Put right what it names' : waits;
    const remedy = `\`${program} rollout status\` shows each node. ${next}`;
    return { reason: `Rollout${phase}`, message: `${describe(daemonSet)}: ${message}`, remedy };
  });
}

function ofObject(object: ObjectReport, otherwise: string): Blocker {
  return {
    reason: object.state === 'failing' ? 'Failing' : 'Progressing',
    message: `${describe(object)}: ${object.message}`,
    remedy: object.remedy ?? cureFor(object.message, object.namespace) ?? otherwise,
  };
}

/** Every blocker, with causes before their effects. */
function blockers(evidence: Evidence): (Blocker | false | undefined)[] {
  const { operator, resources, certificates, program, kinds, now } = evidence;
  const passes = evidence.leads ? evidence.passes : [];
  const log = `Read the operator's log with ${kubectl('logs', operator)}`;
  const components = resources.flatMap((resource) => resource.components);
  const inState = (wanted: State): ObjectReport[] =>
    components.flatMap(({ objects }) => objects.filter(({ state }) => state === wanted));
  const failing = (object: ObjectReport): Blocker =>
    ofObject(object, `Find out why with ${kubectl('describe', object)}`);
  const underWay = (object: ObjectReport): Blocker =>
    ofObject(
      object,
      `No fault shows, so it should finish by itself. If it does not, see ${kubectl('describe', object)}`,
    );
  const saying = (...verdicts: string[]): Blocker[] =>
    resources.flatMap((resource) =>
      resource.conditions
        .filter(({ type, status }) => verdicts.includes(`${type}=${status}`))
        .map(({ type, status, reason = type, message = `${type} is ${status}` }) => ({
          reason,
          message: `${describe(resource)}: ${message}`,
          remedy: cureFor(message) ?? log,
        })),
    );
  const changes = passes.flatMap((pass) => pass.components.flatMap((component) => component.changes));

  return [
    // An operator without its rights loses its lease too.
    evidence.rights,
    operator.state === 'failing' && { ...ofObject(operator, log), reason: 'OperatorDown' },
    resources.length === 0 && {
      reason: 'NoResource',
      message: `There is no ${kinds}`,
      remedy: 'Apply one to start the install',
    },
    // Until a restore is whole, whatever else is wrong may only be missing.
    ...saying('Progressing=True')
      .filter(({ reason }) => reason === RESTORING)
      .map((blocker) => ({ ...blocker, remedy: 'Restore what it names, or the operator will make it anew' })),
    ...evidence.terminating,
    ...evidence.passes.map((pass) => ofDeletion(pass, evidence)),
    ...passes.map((pass) => ofResource(pass, program)),
    ...passes.flatMap((pass) => ofRollouts(pass, program)),
    ...changes.map(({ action, live }) => action === 'waiting' && live && heldByFinalizers(live)),
    ...[...evidence.faults, ...inState('failing')].map(failing),
    // The operator's status may only repeat these, and in fewer words.
    ...inState('progressing')
      .filter(({ message }) => cureFor(message))
      .map(underWay),
    // Only the operator has met the refusals of its writes.
    ...saying('Degraded=True', 'ReconcileComplete=False').filter(({ reason }) => reason !== 'UpgradeStarted'),
    ...evidence.refusals.map((refusal) => ({ ...refusal, remedy: cureFor(refusal.message) ?? refusal.remedy })),
    ...certificates
      .filter(({ notAfter }) => Date.parse(notAfter) <= now)
      .map(({ secret: name, namespace }) => ({
        reason: 'CertificateExpired',
        message: `The certificate in Secret ${keyOf({ name, namespace })} has expired`,
        remedy: `Replace it if it is your own. ${log}`,
      })),
    ...inState('progressing')
      .sort((a, b) => Number(a.remedy === undefined) - Number(b.remedy === undefined))
      .map(underWay),
    ...components.map(
      ({ name, waitingFor }) =>
        waitingFor !== undefined && {
          reason: 'Waiting',
          message: `${name} waits: ${waitingFor}`,
          remedy: `Provide what it names, unless that is on its way. ${log}`,
        },
    ),
    ...saying('Available=False', 'Ready=False'),
  ];
}

export function firstBlocker(evidence: Evidence): Blocker | undefined {
  const first = blockers(evidence).find((blocker) => typeof blocker === 'object');
  return first && { ...first, remedy: `${first.remedy}.` };
}
