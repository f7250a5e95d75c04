/** The Virtualization pages of OpenShift's console: a plugin, and the proxy that it reaches the API through. */
import { allow, amend, ConfigMap, Deployment, NetworkPolicy } from '@operators/core';
import type { Amendment, StringMap, Volume, VolumeMount } from '@operators/core';
import { CLUSTER, Console } from '../../../api/kinds.ts';
import { ConsolePlugin } from '../../../api/operands/openshift.ts';
import type { ImageVariable } from '../../../config.ts';
import { COMPONENT_LABEL, PRIORITY_CLASS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { choosesCiphers } from '../tls.ts';
import { nginxConfig, PLUGIN_CERTS, PLUGIN_PORT } from './nginx.ts';
import { definePart, onOpenShift, type Operand, type Part } from './operand.ts';
import { account, configMap, editableConfig, podsOf, publicAccess, service, spread } from './parts.ts';
import { placement } from './values.ts';

const REGISTERED_AS = 'kubevirt-plugin';
const NGINX = 'nginx-conf';
const SETTINGS = 'kubevirt-user-settings';
const FEATURES = 'kubevirt-ui-features';
const UI_CONFIG = 'kubevirt-ui-config';
const READER = `${UI_CONFIG}-reader`;

interface Server {
  name: string;
  image: ImageVariable;
  port: number;
  certificate: { secret: string; path: string };
  args?(model: Model): string[];
  mounts?: VolumeMount[];
  volumes?: Volume[];
  /** Who may connect. Default: anyone. */
  from?: ReturnType<typeof peer>[];
  /** Where it may connect to. Default: anywhere. */
  egress?: NonNullable<NetworkPolicy['spec']>['egress'];
}

const peer = (namespace: string, matchLabels: StringMap) => ({
  namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
  podSelector: { matchLabels },
});
const tcp = (port: number) => ({ port, protocol: 'TCP' });

const PLUGIN: Server = {
  name: 'kubevirt-console-plugin',
  image: 'KV_CONSOLE_PLUGIN_IMAGE',
  port: PLUGIN_PORT,
  certificate: { secret: 'plugin-serving-cert', path: PLUGIN_CERTS },
  mounts: [{ name: NGINX, mountPath: '/etc/nginx/nginx.conf', subPath: 'nginx.conf', readOnly: true }],
  volumes: [{ name: NGINX, configMap: { name: NGINX } }],
  from: [peer('openshift-console', { app: 'console', component: 'ui' })],
};

const WIRE_VERSIONS = { VersionTLS10: 0x301, VersionTLS11: 0x302, VersionTLS12: 0x303, VersionTLS13: 0x304 };

const PROXY: Server = {
  name: 'kubevirt-apiserver-proxy',
  image: 'KV_CONSOLE_PROXY_IMAGE',
  port: 8080,
  certificate: { secret: 'console-proxy-serving-cert', path: '/app/cert' },
  args: ({ tls }) => [
    ...(choosesCiphers(tls) ? [`--tls-cipher-suites=${tls.suites.map(({ id }) => id).join(',')}`] : []),
    `--tls-min-version=${WIRE_VERSIONS[tls.minTLSVersion]}`,
  ],
  egress: [
    {
      ports: [tcp(5353), { port: 5353, protocol: 'UDP' }],
      to: [peer('openshift-dns', { 'dns.operator.openshift.io/daemonset-dns': 'default' })],
    },
    { ports: [tcp(6443)] },
  ],
};

function deployment(server: Server): Part {
  const { name, image, port, certificate, mounts = [], volumes = [] } = server;
  return definePart({
    type: Deployment,
    name,
    component: name,
    render: (model, { labels }) => ({
      spec: {
        replicas: model.nodes.infraHighlyAvailable ? 2 : 1,
        selector: { matchLabels: labels },
        strategy: { type: 'RollingUpdate' },
        template: {
          metadata: { labels, annotations: { 'openshift.io/required-scc': 'restricted-v2' } },
          spec: {
            affinity: spread(model, name),
            ...placement(model.spec.infra),
            priorityClassName: PRIORITY_CLASS,
            securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
            serviceAccountName: name,
            containers: [
              {
                name,
                image: model.config[image],
                imagePullPolicy: 'IfNotPresent',
                args: server.args?.(model),
                ports: [{ containerPort: port, protocol: 'TCP' }],
                resources: { requests: { cpu: '10m', memory: '100Mi' } },
                securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
                terminationMessagePolicy: 'FallbackToLogsOnError',
                volumeMounts: [{ name: certificate.secret, mountPath: certificate.path, readOnly: true }, ...mounts],
              },
            ],
            volumes: [{ name: certificate.secret, secret: { secretName: certificate.secret } }, ...volumes],
          },
        },
      },
    }),
  });
}

function serverParts(server: Server): Part[] {
  const { name, port, certificate, from, egress } = server;
  const servicePort = { name: `${name}-port`, ...tcp(port), targetPort: port };
  return [
    service({ name: `${name}-service`, component: name }, { [COMPONENT_LABEL]: name }, servicePort, certificate.secret),
    account({ name, component: name }),
    deployment(server),
    definePart({
      type: NetworkPolicy,
      name: `${name}-np`,
      component: name,
      render: () => ({
        spec: {
          podSelector: { matchLabels: podsOf(name) },
          policyTypes: egress ? ['Egress', 'Ingress'] : ['Ingress'],
          ingress: [{ from, ports: [tcp(port)] }],
          egress,
        },
      }),
    }),
  ];
}

const addressOf = ({ name, port }: Server, namespace: string) => ({ name: `${name}-service`, namespace, port });

const registration = definePart({
  type: ConsolePlugin,
  name: REGISTERED_AS,
  component: PLUGIN.name,
  render: ({ namespace }) => ({
    spec: {
      displayName: 'Virtualization',
      backend: { type: 'Service' as const, service: { ...addressOf(PLUGIN, namespace), basePath: '/' } },
      proxy: [
        {
          alias: PROXY.name,
          authorization: 'UserToken' as const,
          endpoint: { type: 'Service' as const, service: addressOf(PROXY, namespace) },
        },
      ],
      contentSecurityPolicy: null,
      i18n: { loadType: '' as const },
    },
  }),
});

const FEATURE_DEFAULTS = {
  automaticSubscriptionActivationKey: '',
  automaticSubscriptionOrganizationId: '',
  disabledGuestSystemLogsAccess: 'false',
  kubevirtApiserverProxy: 'true',
  loadBalancerEnabled: 'true',
  nodePortAddress: '',
  nodePortEnabled: 'false',
};

/** Turns the plugin on or off in the console's own settings. */
export function consoleEntry(listed: boolean): Amendment {
  return amend({
    type: Console,
    ...CLUSTER,
    edit(settings) {
      const plugins = settings.spec?.plugins ?? [];
      if (plugins.includes(REGISTERED_AS) === listed) return;
      settings.spec = {
        ...settings.spec,
        plugins: listed ? [...plugins, REGISTERED_AS] : plugins.filter((name) => name !== REGISTERED_AS),
      };
    },
  });
}

const ipStack = ({ openShift }: Model) => ({ ipStackType: openShift?.ipStack ?? '' });

/** Users edit this ConfigMap, but its IP stack describes the cluster, so that key is always set. */
function ipStackEntry(model: Model): Amendment {
  const edit = (features: ConfigMap): void => void (features.data = { ...features.data, ...ipStack(model) });
  return amend({ type: ConfigMap, name: FEATURES, namespace: model.namespace, edit });
}

export const consolePlugin: Operand = {
  supported: (model) => onOpenShift(model) && [PLUGIN, PROXY].every(({ image }) => model.config[image]),
  parts: [
    ...[PLUGIN, PROXY].flatMap(serverParts),
    editableConfig({ name: SETTINGS, component: UI_CONFIG }, () => ({})),
    editableConfig({ name: FEATURES, component: UI_CONFIG }, (model) => ({ ...FEATURE_DEFAULTS, ...ipStack(model) })),
    registration,
    configMap({ name: NGINX, component: PLUGIN.name }, ({ tls }) => ({ 'nginx.conf': nginxConfig(tls) })),
    ...publicAccess(
      { name: READER, component: PLUGIN.name },
      { name: `${READER}-rolebinding`, component: PLUGIN.name },
      [allow('get update patch', '', 'configmaps', SETTINGS), allow('get', '', 'configmaps', FEATURES)],
    ),
  ],
  edits: (model) => ({ name: 'console', amend: [consoleEntry(true), ipStackEntry(model)] }),
};
