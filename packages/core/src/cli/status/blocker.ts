/** Picks the one thing that a person should look at first, and says what to do about it. Pure. */
import { isPaused } from '../../controller/pipeline.ts';
import { InvalidInput, reasonOf } from '../../errors.ts';
import { describe, isTerminating, keyOf, refOf } from '../../object/meta.ts';
import { RESTORING } from '../../object/restored.ts';
import type { ObjectRef } from '../../object/types.ts';
import type { DryRunPass } from '../dry-run/dry-run.ts';
import type { Blocker, ObjectReport, Report, State } from './report.ts';

export interface Evidence extends Omit<Report, 'blocker'> {
  /** The command that the user ran. */
  program: string;
  /** The kinds that users write, for a cluster that has none. */
  kinds: string;
  passes: readonly DryRunPass[];
  now: number;
}

function kubectl(verb: string, { kind, name, namespace }: ObjectRef, rest = ''): string {
  return `kubectl ${verb} ${kind.toLowerCase()}/${name}${namespace ? ` -n ${namespace}` : ''}${rest}`;
}

/** Causes that Kubernetes words in a known way. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [/cannot pull its image/, 'Check that the image exists, that the nodes reach its registry, and the pull secrets'],
  [/CrashLoopBackOff|exit code/, "Read the container's log with `kubectl logs --previous`"],
  [/exceeded quota|failed quota/, "Raise or remove the namespace's ResourceQuota"],
  [/has no node/, 'Free a node for it, or relax its placement in the resource'],
  [/violates PodSecurity/, "Lower the namespace's Pod Security level"],
  [/denied the request|denied request/, 'Have the admission policy or webhook that it names allow this write'],
  [/is forbidden: User/, 'Apply the RBAC in `manifests` again'],
  [/keeps undoing/, 'Stop the other controller from changing this object, or make the change in the resource'],
  [/downgrade/i, "Run the installed version's operator again"],
];

function cure(message: string, otherwise: string): string {
  return `${CURES.find(([cause]) => cause.test(message))?.[1] ?? otherwise}.`;
}

function ofResource({ reconciler, resource, errors }: DryRunPass, program: string): Blocker | undefined {
  if (!resource) return undefined;
  const ref = refOf(resource);
  if (isTerminating(resource)) {
    const message = `${describe(ref)} is being deleted, and waits for ${resource.metadata.finalizers?.join(', ') ?? 'nothing'}`;
    return { reason: 'Deleting', message, remedy: `If it stays so, \`${program} uninstall\` finishes the removal.` };
  }
  if (isPaused(reconciler, resource)) {
    const resume = kubectl('annotate', ref, ` ${reconciler.pauseAnnotation ?? ''}-`);
    const remedy = `\`${program} diff\` shows what resuming would change, and \`${resume}\` resumes.`;
    return { reason: 'Paused', message: `${describe(ref)} is paused; only its certificates are maintained`, remedy };
  }
  const [error] = errors;
  if (!error) return undefined;
  const edit = `Correct it with \`${kubectl('edit', ref)}\`; what runs is left as it is until then`;
  return {
    reason: reasonOf(error, 'ReconcileFailed'),
    message: `${describe(ref)}: ${error.message}`,
    remedy: cure(
      error.message,
      error instanceof InvalidInput ? edit : 'Put right what it names; the operator then goes on by itself',
    ),
  };
}

function ofObject(object: ObjectReport): Blocker {
  const look = `See \`${kubectl('describe', object)}\``;
  return {
    reason: object.state === 'failing' ? 'Failing' : 'Progressing',
    message: `${describe(object)}: ${object.message}`,
    remedy: cure(
      object.message,
      object.state === 'failing' ? look : `Wait a little. If it stays so, s${look.slice(1)}`,
    ),
  };
}

export function firstBlocker({
  operator,
  resources,
  certificates,
  passes,
  program,
  kinds,
  now,
}: Evidence): Blocker | undefined {
  const log = `Read the operator's log with \`${kubectl('logs', operator)}\``;
  const components = resources.flatMap((resource) => resource.components);
  const inState = (wanted: State): Blocker[] =>
    components.flatMap(({ objects }) => objects.filter(({ state }) => state === wanted).map(ofObject));
  const saying = (...verdicts: string[]): Blocker[] =>
    resources.flatMap((resource) =>
      resource.conditions
        .filter(({ type, status }) => verdicts.includes(`${type}=${status}`))
        .map(({ type, status, reason = type, message = `${type} is ${status}` }) => ({
          reason,
          message: `${describe(resource)}: ${message}`,
          remedy: cure(message, log),
        })),
    );
  const absent = /does not exist/.test(operator.message);
  const revive = absent
    ? `Install it with \`${program} manifests | kubectl apply --server-side -f -\`, or remove what is left with \`${program} uninstall\``
    : log;

  return [
    operator.state === 'failing' && {
      ...ofObject(operator),
      reason: 'OperatorDown',
      remedy: cure(operator.message, revive),
    },
    resources.length === 0 && {
      reason: 'NoResource',
      message: `There is no ${kinds}`,
      remedy: 'Apply one to start the install.',
    },
    // Until a restore is whole, whatever else is wrong may only be missing.
    ...saying('Progressing=True')
      .filter(({ reason }) => reason === RESTORING)
      .map((blocker) => ({ ...blocker, remedy: 'Restore what it names, or the operator will make it anew.' })),
    ...passes.map((pass) => ofResource(pass, program)),
    ...inState('failing'),
    // Only the operator has met the refusals of its writes.
    ...saying('Degraded=True', 'ReconcileComplete=False').filter(({ reason }) => reason !== 'UpgradeStarted'),
    ...certificates
      .filter(({ notAfter }) => Date.parse(notAfter) <= now)
      .map(({ secret: name, namespace }) => ({
        reason: 'CertificateExpired',
        message: `The certificate in Secret ${keyOf({ name, namespace })} has expired`,
        remedy: `Replace it if it is your own. ${log}.`,
      })),
    ...inState('progressing'),
    ...components.flatMap(({ name, waitingFor }) =>
      waitingFor === undefined
        ? []
        : {
            reason: 'Waiting',
            message: `${name} waits: ${waitingFor}`,
            remedy: 'It goes on by itself once that is there.',
          },
    ),
    ...saying('Available=False', 'Ready=False'),
  ].find((blocker) => typeof blocker === 'object');
}
