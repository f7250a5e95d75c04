/** What OpenShift's console offers for download: virtctl, and the image with Windows' virtio drivers. */
import { Route } from '@operators/apis';
import { allow, Deployment, OperatorError, restrictedContainer, Service } from '@operators/core';
import { ConsoleCLIDownload } from '../../../api/operands/openshift.ts';
import { HCO_NAME, PRIORITY_CLASS } from '../../../names.ts';
import { type DownloadHost, DOWNLOADS } from '../download-host.ts';
import type { Model } from '../resolve.ts';
import { definePart, onOpenShift, type Operand } from './operand.ts';
import { configMap, podsOf, publicAccess, service } from './parts.ts';
import { placement } from './values.ts';

const PORT = 8080;
const downloads = { name: DOWNLOADS, component: 'compute' };
const SYSTEMS = [
  { system: 'linux', title: 'Linux', archive: 'tar.gz', architectures: ['amd64', 'arm64', 's390x'] },
  { system: 'mac', title: 'macOS', archive: 'zip', architectures: ['amd64', 'arm64'] },
  { system: 'windows', title: 'Windows', archive: 'zip', architectures: ['amd64', 'arm64'] },
];

function hostOf({ download }: Model): DownloadHost {
  if (download) return download;
  throw new OperatorError(
    'MissingIngress',
    'Ingress cluster of config.openshift.io has no spec.domain to serve downloads under',
  );
}

const SERVER = 'virt-artifacts-server';
const HEALTH = { httpGet: { path: '/health', port: PORT } };

/** It has another name than upstream's Deployment, which can therefore be applied at any time, and takes its place. */
export const downloadServer: Operand = {
  supported: onOpenShift,
  enabled: (model) => model.downloadServer === 'ours',
  parts: [
    definePart({
      type: Deployment,
      name: SERVER,
      component: SERVER,
      render: ({ config, spec }, { labels }) => ({
        spec: {
          replicas: 1,
          selector: { matchLabels: podsOf(SERVER) },
          template: {
            metadata: {
              labels: { ...labels, name: DOWNLOADS },
              annotations: { 'openshift.io/required-scc': 'restricted-v2' },
            },
            spec: {
              ...placement(spec.infra),
              automountServiceAccountToken: false,
              priorityClassName: PRIORITY_CLASS,
              containers: [
                {
                  name: 'server',
                  image: config.ARTIFACTS_SERVER_IMAGE,
                  imagePullPolicy: 'IfNotPresent',
                  ports: [{ containerPort: PORT, protocol: 'TCP' }],
                  livenessProbe: { ...HEALTH, initialDelaySeconds: 30 },
                  readinessProbe: HEALTH,
                  resources: { requests: { cpu: '10m', memory: '96Mi' } },
                  securityContext: restrictedContainer(),
                  terminationMessagePolicy: 'FallbackToLogsOnError',
                },
              ],
            },
          },
        },
      }),
    }),
  ],
};

export const cliDownloads: Operand = {
  supported: onOpenShift,
  enabled: (model) => model.downloadServer !== undefined,
  parts: [
    definePart({
      type: ConsoleCLIDownload,
      name: `virtctl-clidownloads-${HCO_NAME}`,
      component: 'compute',
      render: (model) => ({
        spec: {
          displayName: 'virtctl',
          description: 'Starts, stops and migrates virtual machines, opens their consoles, and uploads their disks.',
          links: SYSTEMS.flatMap(({ system, title, archive, architectures }) =>
            architectures.map((architecture) => ({
              href: `https://${hostOf(model).host}/${architecture}/${system}/virtctl.${archive}`,
              text: `virtctl for ${title} on ${architecture}`,
            })),
          ),
        },
      }),
    }),
    definePart({
      type: Route,
      ...downloads,
      render: (model) => ({
        spec: {
          host: hostOf(model).host,
          port: { targetPort: PORT },
          tls: { termination: 'edge', insecureEdgeTerminationPolicy: 'Redirect', ...hostOf(model).tls },
          to: { kind: Service.kind, name: DOWNLOADS, weight: 100 },
        },
      }),
    }),
    service(downloads, { name: DOWNLOADS }, { name: String(PORT), port: PORT, targetPort: PORT, protocol: 'TCP' }),
  ],
};

const drivers = { name: 'virtio-win', component: 'deployment' };

export const virtioWin: Operand = {
  supported: onOpenShift,
  parts: [
    ...publicAccess(drivers, { ...drivers, component: 'storage' }, [allow('get', '', 'configmaps', drivers.name)]),
    {
      ...configMap(drivers, ({ config }) => ({ 'virtio-win-image': config.VIRTIOWIN_CONTAINER })),
      when: ({ config }) => config.VIRTIOWIN_CONTAINER !== '',
    },
  ],
};
