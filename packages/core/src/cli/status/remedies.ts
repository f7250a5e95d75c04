/** What to do about the causes that Kubernetes and the operators word in a known way. Pure. */
import type { ObjectRef } from '../../object/types.ts';

type Named = Omit<ObjectRef, 'apiVersion'> & Partial<ObjectRef>;

/**
 * Left to itself, kubectl takes the first group that has the kind, as OpenShift's has an APIServer. It also takes the
 * newest version, whose fields may lie elsewhere, and whose conversion may be down.
 */
function typeFor({ kind, apiVersion = '' }: Named): string {
  const [group = '', version] = apiVersion.split('/');
  const isCustom = group.includes('.') && !group.endsWith('.k8s.io');
  return (isCustom ? [kind, version, group].join('.') : kind).toLowerCase();
}

/** A command about one object, in backquotes. */
export function kubectl(verb: string, object: Named, rest = ''): string {
  const { name, namespace } = object;
  return `\`kubectl ${verb} ${typeFor(object)}/${name}${namespace ? ` -n ${namespace}` : ''}${rest}\``;
}

/** Takes the groups of its pattern, and the namespace that the message is about. */
type Cure = (found: Partial<Record<string, string>>, namespace: string | undefined) => string;

const POD = String.raw`pod (?<namespace>[\w.-]+)/(?<name>[\w.-]+)(?:, container (?<container>[\w-]+),)?`;
const ofPod = (rest: string): RegExp => new RegExp(`${POD} ${rest}`);

const logs =
  (flags: string): Cure =>
  ({ name = '', namespace, container = '' }) =>
    `Read why in ${kubectl('logs', { kind: 'pod', name, namespace }, ` -c ${container}${flags}`)}, and put that right`;

const CURES: readonly (readonly [RegExp, Cure])[] = [
  [
    /cannot pull its image/,
    () => 'Check that the image exists, that the nodes reach its registry, and the pull secrets',
  ],
  [/InvalidImageName/, () => "Correct the image's registry, path or tag in the resource"],
  [/ErrImageNeverPull/, () => 'Load the image on the node, or choose another pull policy in the resource'],
  [/OOMKilled/, () => "Raise the container's memory limit in the resource, or in the namespace's LimitRange"],
  [ofPod('is in CrashLoopBackOff'), logs(' --previous')],
  [ofPod('ended with'), logs('')],
  [
    /(?:exceeded|failed) quota: (?<name>[\w.-]+)/,
    ({ name = '' }, namespace) =>
      `Raise the quota with ${kubectl('edit', { kind: 'resourcequota', name, namespace })}, or remove it`,
  ],
  [
    /(?:maximum|minimum) \S+ usage per (?:Container|Pod)/,
    (_, namespace = 'NAMESPACE') => `Widen the limits with \`kubectl edit limitrange -n ${namespace}\``,
  ],
  [/has no node/, () => 'Free a node for it, or relax its placement in the resource'],
  [
    /violates PodSecurity/,
    (_, name = 'NAMESPACE') =>
      `Lower the namespace's Pod Security level, as with ${kubectl('label', { kind: 'namespace', name }, ' pod-security.kubernetes.io/enforce=privileged --overwrite')}`,
  ],
  [
    /no PriorityClass with name (?<name>[\w.-]+)/,
    ({ name = '' }) => `Create the PriorityClass ${name}, or name another in the resource`,
  ],
  [
    /(?<kind>secret|configmap|serviceaccount) "(?<name>[\w.-]+)" not found/,
    ({ kind = '', name = '' }, namespace) =>
      `Create the ${kind} ${name}${namespace ? ` in ${namespace}` : ''}, or take what refers to it out of the resource`,
  ],
  [
    /FailedMount|FailedAttachVolume/,
    () => "Provide the volume that it names, or correct the volume's path in the resource",
  ],
  [
    /FailedCreatePodSandBox|NetworkNotReady/,
    () => "Check the network plugin and the container runtime on the pod's node",
  ],
  [
    /failed calling webhook "(?<name>[^"]+)"/,
    ({ name = '' }) =>
      `Bring back the server of the webhook ${name}, or delete its configuration, which is among \`kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations\``,
  ],
  [
    /ValidatingAdmissionPolicy '[^']+' with binding '(?<name>[^']+)'/,
    ({ name = '' }) =>
      `Exempt this write from the policy, with ${kubectl('edit', { kind: 'validatingadmissionpolicybinding', name })}`,
  ],
  [/denied the request|denied request/, () => 'Have the admission policy or webhook that it names allow this write'],
  [/is forbidden: User/, () => 'Apply the RBAC in `manifests` again'],
  [/keeps undoing/, () => 'Stop the other controller from changing this object, or make the change in the resource'],
  [/downgrade/i, () => "Run the installed version's operator again"],
  [
    /(?<kind>\w+) resource has no conditions/,
    ({ kind = '' }) => `Start the operator that looks after ${kind}, or read its log if it runs`,
  ],
];

/** A sentence without its full stop. */
export function cureFor(message: string, namespace?: string): string | undefined {
  // A message about a write opens with the object, which may lie in another namespace than its resource.
  const place = namespace ?? /\b[A-Z]\w+ ([a-z\d-]+)\/[\w.-]+/.exec(message)?.[1];
  for (const [cause, cure] of CURES) {
    const found = cause.exec(message);
    if (found) return cure(found.groups ?? {}, place);
  }
  return undefined;
}

export function liftFinalizers(ref: Omit<ObjectRef, 'apiVersion'>): string {
  const lift = kubectl('patch', ref, ` --type=merge -p '{"metadata":{"finalizers":null}}'`);
  return `Have the controller that set the finalizer finish. If it is gone for good, skip its cleanup with ${lift}`;
}
