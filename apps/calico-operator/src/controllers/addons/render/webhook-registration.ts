/** Registers Calico's webhooks, in such a way that the check which fails closed can always be mended. */
import { amend, controllerReference, Deployment, isType, parseCertificates, Secret } from '@operators/core';
import { secretText, typeMeta, ValidatingWebhookConfiguration, workloadHealth, workloadsOf } from '@operators/core';
import { refOf } from '@operators/core';
import type { Component, ComponentResult, ReadTools } from '@operators/core';
import { TIERED, V3 } from '../../../api/calico.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import { withStandardLabels } from '../../../common/policy.ts';
import { inSystem, SYSTEM, WEBHOOKS } from '../../../names.ts';
import type { Line } from '../../../release.ts';
import type { Inputs } from '../addon.ts';
import { REGISTRATION } from './parts.ts';

type Configuration = ValidatingWebhookConfiguration;
type Webhook = NonNullable<Configuration['webhooks']>[number];

export const CONFIGURATION = { name: 'api.projectcalico.org' };

const [GROUP = '', VERSION = ''] = V3.split('/');
const WRITES = ['CREATE', 'UPDATE', 'DELETE'];

/**
 * Holds for administrators, the operator, the garbage collector and the namespace controller. Each could remove the
 * webhooks anyway, so letting them past pods that do not answer gives nobody a new right.
 */
const MAY_UNREGISTER = `authorizer.group('admissionregistration.k8s.io').resource('validatingwebhookconfigurations').name('${CONFIGURATION.name}').check('delete').allowed()`;

const rule = (operations: string[], resources: string[]) => ({
  apiGroups: [GROUP],
  apiVersions: [VERSION],
  operations,
  resources,
  scope: '*',
});

/** Every default is stated, since the list replaces the live one whole. */
function webhooksOf(line: Line, caBundle: string): Webhook[] {
  const webhook = (name: string, path: string, rules: Webhook['rules']): Webhook => ({
    name: `${name}.${CONFIGURATION.name}`,
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { ...inSystem(WEBHOOKS), path, port: 443 }, ...(caBundle && { caBundle }) },
    rules,
    failurePolicy: 'Ignore',
    matchPolicy: 'Equivalent',
    namespaceSelector: {},
    objectSelector: {},
    sideEffects: 'None',
    timeoutSeconds: 5,
  });
  const audit = { ...webhook('audit-logging', '/audit', [rule([...WRITES, 'CONNECT'], ['*'])]), matchPolicy: 'Exact' };
  return [
    {
      ...webhook('tiered-rbac', '/rbac', [rule(WRITES, TIERED), rule([...WRITES, 'CONNECT'], TIERED)]),
      failurePolicy: 'Fail',
      matchConditions: [{ name: 'may-not-unregister', expression: `!${MAY_UNREGISTER}` }],
    },
    webhook('cluster-info', '/cluster-info', [rule(WRITES, ['clusterinformations'])]),
    ...(line.auditsWrites ? [audit] : []),
    {
      ...webhook('admins.tiered-rbac', '/rbac', [rule(WRITES, TIERED)]),
      matchConditions: [{ name: 'may-unregister', expression: MAY_UNREGISTER }],
    },
  ];
}

const decoded = (bundle = ''): string => Buffer.from(bundle, 'base64').toString();
const encoded = (pem: string): string => Buffer.from(pem).toString('base64');
const trustedBy = (live: Configuration): string => decoded(live.webhooks?.[0]?.clientConfig.caBundle);

/** `pem`, then the certificates of `more` that it lacks. */
function joined(pem: string, more: string): string {
  const known = parseCertificates(pem).map((one) => one.pem.trim());
  const added = parseCertificates(more).filter((one) => !known.includes(one.pem.trim()));
  return added.length === 0 ? pem : `${[pem, ...added.map((one) => one.pem)].map((text) => text.trim()).join('\n')}\n`;
}

/** A pod reads its certificate as it starts, so until then an earlier one is in use. */
function allServe({ pair, live }: Inputs): boolean {
  const isTold = Object.entries(pairHash(pair, pair.chain)).every(
    ([key, hash]) => live?.metadata.annotations?.[key] === hash,
  );
  return live !== undefined && isTold && workloadHealth(refOf(live), live).state === 'ready';
}

function readyPodGate(earlier: readonly ComponentResult[]): string | undefined {
  const live = workloadsOf(earlier)[0]?.live;
  return live && isType(live, Deployment) && live.status?.readyReplicas
    ? undefined
    : `a ready pod of Deployment ${SYSTEM}/${WEBHOOKS}, to register its webhooks`;
}

/**
 * This is an amendment, so that the kind is watched only in the v3 CRD mode. The webhooks are first registered when
 * they can answer, and then stay: an outage must not open the tiers to everyone.
 */
export function registration(inputs: Inputs, registered: Configuration | undefined, awaited?: string): Component {
  const { resource, installation, pair } = inputs;
  const otherwise = { ...typeMeta(ValidatingWebhookConfiguration), metadata: CONFIGURATION };
  const [labelled] = withStandardLabels([{ name: '', objects: [otherwise] }], resource, installation.operator);
  const current = pair.management ? decoded(pair.management.caCert) : (pair.chain ?? '');
  const edit = (live: Configuration): void => {
    const trusted = allServe(inputs) ? current : joined(current, trustedBy(live));
    live.webhooks = webhooksOf(installation.release.line, encoded(trusted));
    live.metadata.labels = { ...live.metadata.labels, ...labelled?.objects?.[0]?.metadata.labels };
    if (!resource.metadata.uid) return;
    const others = live.metadata.ownerReferences?.filter(({ controller }) => !controller) ?? [];
    live.metadata.ownerReferences = [controllerReference(resource), ...others];
  };
  return {
    name: REGISTRATION,
    after: [WEBHOOKS],
    ...(!registered && { waitingFor: awaited, gate: readyPodGate }),
    amend: [amend({ type: ValidatingWebhookConfiguration, ...CONFIGURATION, otherwise, edit })],
  };
}

/** While nothing else may change, a renewed certificate is still made trusted. */
export async function trustRenewed({ view }: ReadTools): Promise<Component[]> {
  const chain = secretText(await view.get(Secret, inSystem(`${WEBHOOKS}-tls`)), 'tls.crt') ?? '';
  const edit = ({ webhooks = [] }: Configuration): void => {
    for (const { clientConfig } of webhooks)
      clientConfig.caBundle = encoded(joined(decoded(clientConfig.caBundle), chain));
  };
  return chain
    ? [{ name: 'trust', amend: [amend({ type: ValidatingWebhookConfiguration, ...CONFIGURATION, edit })] }]
    : [];
}
