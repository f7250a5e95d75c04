/** What OpenShift's console offers for download: virtctl, and the image with Windows' virtio drivers. */
import { Route } from '@operators/apis';
import { allow, OperatorError, Service } from '@operators/core';
import { ConsoleCLIDownload } from '../../../api/operands/openshift.ts';
import { HCO_NAME } from '../../../names.ts';
import { type DownloadHost, DOWNLOADS } from '../download-host.ts';
import type { Model } from '../resolve.ts';
import { definePart, onOpenShift, type Operand } from './operand.ts';
import { configMap, publicAccess, service } from './parts.ts';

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

export const cliDownloads: Operand = {
  supported: onOpenShift,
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
