import { NetworkPolicy, type StringMap, typeMeta } from '@operators/core';
import { API_SERVER, COMPONENT, CONTROLLER, PORT, SCRAPED, UPLOAD_PROXY } from '../names.ts';

type Rules = Pick<NonNullable<NetworkPolicy['spec']>, 'ingress' | 'egress'>;

const ports = [{ port: PORT, protocol: 'TCP' }];
const fromAnywhere: Rules = { ingress: [{ ports }] };
const toPods = (matchLabels: StringMap): Rules => ({
  egress: [{ ports, to: [{ podSelector: { matchLabels }, namespaceSelector: {} }] }],
});

/**
 * Never reconciled, and printed only on request: an egress policy also cuts its pods off from DNS and the API server,
 * unless the cluster's own policy for `np.kubevirt.io/allow-access-cluster-services` lets them through.
 */
export function networkPolicies(namespace: string): NetworkPolicy[] {
  const policy = (name: string, matchLabels: StringMap, rules: Rules): NetworkPolicy => ({
    ...typeMeta(NetworkPolicy),
    metadata: { name: `cdi-allow-${name}`, namespace, labels: { [COMPONENT]: '' } },
    spec: {
      podSelector: { matchLabels },
      policyTypes: [...(rules.ingress ? ['Ingress'] : []), ...(rules.egress ? ['Egress'] : [])],
      ...rules,
    },
  });
  return [
    policy('ingress-to-metrics', SCRAPED, fromAnywhere),
    policy(
      'uploadproxy-communications',
      { [COMPONENT]: UPLOAD_PROXY },
      { ...fromAnywhere, ...toPods({ [COMPONENT]: 'cdi-upload-server' }) },
    ),
    policy('cdi-api-webhook-server', { [COMPONENT]: API_SERVER }, fromAnywhere),
    policy('cdi-deployment-importer-metrics', { [COMPONENT]: CONTROLLER }, toPods(SCRAPED)),
    policy('egress-from-poller', { [`${COMPONENT}/dataImportCronPoller`]: '' }, { egress: [{}] }),
  ];
}
