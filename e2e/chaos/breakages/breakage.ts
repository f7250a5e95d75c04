/** Ways to break an installation that several operators share. */
import { type LiveObject, type PodState, waitFor } from '@operators/testing';
import type { Rig } from '../rig.ts';

export type Mend = () => unknown;

export interface Breakage {
  name: string;
  /** What the blocker's message and its remedy must say. */
  cause: RegExp;
  advice: RegExp;
  /** Returns what the advice asks of a person. Where it returns nothing, the advice's commands are run as printed. */
  inflict(rig: Rig): Promise<Mend | undefined>;
  /** It is among those that `npm test` tries. */
  sampled?: boolean;
}

export const RBAC = '/apis/rbac.authorization.k8s.io/v1';
export const HOLD = 'example.test/hold';
const ADMISSION = '/apis/admissionregistration.k8s.io/v1';

/** Breaks it with kubectl, and leaves the mending to the advice. */
export function byKubectl(...commands: string[]): Breakage['inflict'] {
  return async ({ plane }) => {
    for (const command of commands) await plane.kubectl(...command.split(' '));
    return undefined;
  };
}

/** Edits the resource's spec. It is mended by editing it back. */
export function byEdit(spec: object): Breakage['inflict'] {
  return async (rig) => {
    const before = await rig.plane.api.get(rig.primary.path);
    await rig.plane.api.patch(rig.primary.path, { spec });
    return () => rig.setSpec(before?.spec ?? {});
  };
}

export function byPodState(prefix: string, state: PodState): Breakage['inflict'] {
  return ({ plane }) => Promise.resolve(plane.kubelet.fail(({ metadata }) => metadata.name.startsWith(prefix), state));
}

export async function podOf({ plane }: Rig, namespace: string, prefix: string): Promise<LiveObject> {
  const pods = await plane.api.list(`/api/v1/namespaces/${namespace}/pods`);
  const pod = pods.find(({ metadata }) => metadata.name.startsWith(prefix));
  if (!pod) throw new Error(`There is no pod of ${prefix}`);
  return pod;
}

/** Deletes a pod once its successor would be refused. */
export async function evict(rig: Rig, namespace: string, prefix: string, refusal: string): Promise<void> {
  const { metadata, spec } = await podOf(rig, namespace, prefix);
  const pods = `/api/v1/namespaces/${namespace}/pods`;
  await untilRefused(rig, pods, { metadata: { name: 'probe' }, spec }, refusal);
  await rig.plane.api.delete(`${pods}/${metadata.name}`);
}

function untilRefused({ plane }: Rig, collection: string, object: object, refusal: string): Promise<unknown> {
  return waitFor(`a refusal with "${refusal}"`, async () =>
    JSON.stringify((await plane.api.request('POST', `${collection}?dryRun=All`, object)).body).includes(refusal),
  );
}

export function byQuota(namespace: string, prefix: string): Breakage['inflict'] {
  return async (rig) => {
    const quotas = `/api/v1/namespaces/${namespace}/resourcequotas`;
    await rig.plane.api.create(quotas, { metadata: { name: 'tight' }, spec: { hard: { pods: '1' } } });
    await evict(rig, namespace, prefix, 'exceeded quota');
    return () => rig.plane.api.delete(`${quotas}/tight`);
  };
}

async function loseService(rig: Rig, refusal: string): Promise<void> {
  const [namespace = '', name = ''] = rig.subject.service.id.replace('Service ', '').split('/');
  const services = `/api/v1/namespaces/${namespace}/services`;
  await untilRefused(rig, services, { metadata: { name: 'probe' }, spec: { ports: [{ port: 80 }] } }, refusal);
  await rig.plane.api.delete(`${services}/${name}`);
}

const NEW_SERVICES = { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['services'] };

export const deniedByPolicy: Breakage = {
  name: 'an admission policy denies a Service',
  cause: /Service .*no new Services/,
  advice: /kubectl edit validatingadmissionpolicybinding\/freeze/,
  async inflict(rig) {
    const shared = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name: 'freeze' } };
    const validations = [{ expression: 'false', message: 'no new Services' }];
    await rig.plane.api.apply([
      {
        ...shared,
        kind: 'ValidatingAdmissionPolicy',
        spec: { matchConstraints: { resourceRules: [NEW_SERVICES] }, validations },
      },
      {
        ...shared,
        kind: 'ValidatingAdmissionPolicyBinding',
        spec: { policyName: 'freeze', validationActions: ['Deny'] },
      },
    ]);
    await loseService(rig, 'no new Services');
    return () =>
      rig.plane.api.patch(`${ADMISSION}/validatingadmissionpolicybindings/freeze`, {
        spec: { validationActions: ['Audit'] },
      });
  },
};

export const deadWebhook: Breakage = {
  name: "a third party's webhook has no server",
  cause: /failed calling webhook "gone\.example\.test"/,
  advice: /webhook gone\.example\.test, or delete its configuration/,
  async inflict(rig) {
    const name = 'gone.example.test';
    const clientConfig = { service: { namespace: 'default', name: 'gone' } };
    const webhooks = [
      { name, admissionReviewVersions: ['v1'], sideEffects: 'None', clientConfig, rules: [NEW_SERVICES] },
    ];
    await rig.plane.api.create(`${ADMISSION}/validatingwebhookconfigurations`, { metadata: { name }, webhooks });
    await loseService(rig, name);
    return () => rig.plane.api.delete(`${ADMISSION}/validatingwebhookconfigurations/${name}`);
  },
};

export function lostBinding(name: string): Breakage {
  return {
    name: "the operator's ClusterRoleBinding is removed",
    cause: new RegExp(`^ClusterRoleBinding ${name} is missing.* may not list `),
    advice: /kubectl create clusterrolebinding/,
    inflict: byKubectl(`delete clusterrolebinding ${name}`),
  };
}

export function paused(prefix: string): Breakage {
  return {
    name: 'the resource is paused',
    cause: /is paused/,
    advice: /kubectl annotate/,
    async inflict({ plane, primary }) {
      await plane.api.patch(primary.path, { metadata: { annotations: { [`${prefix}/paused`]: 'true' } } });
      return undefined;
    },
  };
}
