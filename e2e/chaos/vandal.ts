/** Damage that an operator must undo. */
import type { LiveObject, Random } from '@operators/testing';
import type { Rig } from './rig.ts';
import { certificateOf, holdsCa, type Objects } from './state.ts';

/** Deleting one of these loses data, addresses or trust, which no repair brings back. */
function isPrecious(object: LiveObject): boolean {
  return ['CustomResourceDefinition', 'IPPool', 'Namespace'].includes(object.kind ?? '') || holdsCa(object);
}

/** Returns a check that every precious object is still the same one, and every CA still has its certificate. */
export function guardPrecious(before: Objects): (objects: Objects) => string[] {
  const identity = (object: LiveObject | undefined): string =>
    `${object?.metadata.uid ?? ''} ${object?.kind === 'Secret' ? certificateOf(object) : ''}`;
  const precious = [...before].filter(([, object]) => isPrecious(object));
  return (objects) =>
    precious.filter(([id, was]) => identity(objects.get(id)) !== identity(was)).map(([id]) => `${id} was replaced`);
}

const workload = [
  { op: 'replace', path: '/spec/template/spec/containers/0/image', value: 'example.test/other' },
  { op: 'add', path: '/spec/template/spec/containers/-', value: { name: 'extra', image: 'example.test/extra' } },
];
const role = [
  { op: 'add', path: '/rules/-', value: { apiGroups: [''], resources: ['limitranges'], verbs: ['delete'] } },
];
const binding = [{ op: 'add', path: '/subjects/-', value: { kind: 'User', name: 'guest' } }];
const webhook = [{ op: 'replace', path: '/webhooks/0/timeoutSeconds', value: 3 }];
const EDITS: Record<string, object[] | undefined> = {
  Deployment: workload,
  DaemonSet: workload,
  Role: role,
  ClusterRole: role,
  RoleBinding: binding,
  ClusterRoleBinding: binding,
  Service: [{ op: 'replace', path: '/spec/ports/0/targetPort', value: 1 }],
  ValidatingWebhookConfiguration: webhook,
  MutatingWebhookConfiguration: webhook,
};
const UNLABEL = { op: 'remove', path: '/metadata/labels/app.kubernetes.io~1managed-by' };

/** Returns a function that edits or deletes one of the objects that the operator made. */
export function vandalOf(rig: Rig, objects: Objects, random: Random): () => Promise<void> {
  const victims = [...objects]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, object]) => object)
    .filter((object) => rig.trail.created(object.path) && !isPrecious(object));
  return async () => {
    const { path, kind = '' } = random.pick(victims);
    const edit = random.pick([undefined, UNLABEL, ...(EDITS[kind] ?? [])]);
    // The object may be gone or damaged already, so a refusal is of no account.
    await (edit
      ? rig.plane.api.request('PATCH', path, [edit], 'application/json-patch+json')
      : rig.plane.api.request('DELETE', path));
  };
}
