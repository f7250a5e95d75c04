import { Route } from '@operators/apis';
import { type Component, type Notice, typeMeta } from '@operators/core';
import { SIDE_LABELS, UPLOAD_PROXY } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { PROXY_BUNDLE, TRUSTING, trustInRoute, wantsProxyCa } from './trust.ts';

const TIMEOUT = 'haproxy.router.openshift.io/timeout';
const INJECTED: Notice = {
  type: 'Normal',
  reason: 'UploadProxyRouteInjectSuccess',
  message: "The Route now trusts the upload proxy's CA",
};

/** The upload proxy's Route appears once the controller is ready, and then stays through its restarts. */
export function routes({ namespace, routes: live, controller, controllerReady }: Model, ca: string): Component {
  const route: Route = {
    ...typeMeta(Route),
    metadata: {
      name: UPLOAD_PROXY,
      namespace,
      labels: SIDE_LABELS,
      annotations: { [TIMEOUT]: '60m' },
    },
    spec: {
      to: { kind: 'Service', name: UPLOAD_PROXY, weight: null },
      tls: { termination: 'reencrypt', insecureEdgeTerminationPolicy: 'Redirect', destinationCACertificate: ca },
    },
  };
  const isOurs = ({ metadata }: Route): boolean => metadata.name === UPLOAD_PROXY;
  const wanted = controller !== undefined && live !== undefined && (controllerReady || live.some(isOurs));
  return {
    name: TRUSTING.uploadProxy,
    needs: [PROXY_BUNDLE],
    owner: controller,
    objects: wanted ? [route] : [],
    amend: live
      ?.filter((other) => !isOurs(other) && wantsProxyCa(other))
      .map((other) => ({ ...trustInRoute(other, ca), notice: INJECTED })),
    // The timeout is only a first value: large uploads need more, and the resource has no field for it.
    rules: { Route: { keep: ['spec.to.weight', ['metadata', 'annotations', TIMEOUT]] } },
  };
}
