/** Carries a CA bundle to objects that exist, and changes nothing else in them. */
import { Route } from '@operators/apis';
import { amend, APIService, MutatingWebhookConfiguration, ValidatingWebhookConfiguration } from '@operators/core';
import type { Amendment, Component, PassTools } from '@operators/core';
import { API_SERVICE, PREFIX, UPLOAD_PROXY } from '../../../names.ts';
import { encodeBundle, mutates, UPLOAD_API, WEBHOOK_NAMES } from './webhooks.ts';

/** In PEM; empty in `render`. */
export type Bundles = Record<'api' | 'uploadProxy', string>;

export const API_BUNDLE = 'cdi-apiserver-signer-bundle';
export const PROXY_BUNDLE = 'cdi-uploadproxy-signer-bundle';
/** The components that hold a bundle. */
export const TRUSTING = { api: 'registrations', uploadProxy: 'routes' } as const;

export function trustInWebhook(name: string, ca: string): Amendment {
  const type = mutates(name) ? MutatingWebhookConfiguration : ValidatingWebhookConfiguration;
  return amend<ValidatingWebhookConfiguration>({
    type,
    name,
    edit({ webhooks = [] }) {
      for (const { clientConfig } of webhooks)
        if (clientConfig.service?.name === API_SERVICE) clientConfig.caBundle = encodeBundle(ca);
    },
  });
}

export function wantsProxyCa({ metadata, spec }: Route): boolean {
  return metadata.annotations?.[`${PREFIX}/injectUploadProxyCert`] === 'true' && spec?.tls !== undefined;
}

export function trustInRoute({ metadata: { name, namespace } }: Route, ca: string): Amendment {
  return amend({
    type: Route,
    name,
    namespace,
    edit({ spec }) {
      if (spec?.tls) spec.tls.destinationCACertificate = ca;
    },
  });
}

/** What a blocked pass does in place of rendering: a renewed certificate is useless until its CA is trusted. */
export async function trustOnly({ view, namespace }: PassTools, bundles: Bundles): Promise<Component[]> {
  const routes = await view.list({ type: Route, namespace }).catch(() => []);
  const apiService = amend({
    type: APIService,
    name: UPLOAD_API,
    edit({ spec }) {
      if (spec?.service?.name === API_SERVICE && !spec.insecureSkipTLSVerify) spec.caBundle = encodeBundle(bundles.api);
    },
  });
  return [
    {
      name: TRUSTING.api,
      needs: [API_BUNDLE],
      amend: [apiService, ...WEBHOOK_NAMES.map((name) => trustInWebhook(name, bundles.api))],
    },
    {
      name: TRUSTING.uploadProxy,
      needs: [PROXY_BUNDLE],
      amend: routes
        .filter((route) => route.metadata.name === UPLOAD_PROXY || wantsProxyCa(route))
        .map((route) => trustInRoute(route, bundles.uploadProxy)),
    },
  ];
}
