import { isIP } from 'node:net';
import { join } from 'node:path';
import {
  admissionRoute,
  type CertificateSource,
  conversionRoute,
  mountedCertificate,
  type Program,
  type Routes,
  type Runtime,
  secretCertificate,
  serve,
  type Setting,
  UsageError,
} from '@operators/core';
import { convert } from '../api/conversion.ts';
import { Context } from '../common/context.ts';
import { programNamed } from '../common/program.ts';
import type { Config } from '../config.ts';
import { followTlsProfile } from '../controllers/hyperconverged/tls.ts';
import { WEBHOOK, WEBHOOK_PORT } from '../names.ts';
import { mutate } from './mutate.ts';
import { SERVING_SECRET, wiringReconciler } from './reconciler.ts';
import { requireTrust } from './readiness.ts';
import { CONVERT_PATH, hookPath, NAMESPACE_PATH, VERSIONS } from './registrations.ts';
import { namespaceGuard, validator } from './validate.ts';

const ADDRESS = 'webhook-bind-address';
const OWN_URL = 'webhook-url';

function mounted({ WEBHOOK_CERT_DIR: folder }: Config): CertificateSource | undefined {
  return mountedCertificate(join(folder, 'apiserver.crt'), join(folder, 'apiserver.key'));
}

function urlOf({ flags }: Setting<Config>): URL | undefined {
  const text = flags[OWN_URL];
  if (typeof text !== 'string') return undefined;
  const url = URL.parse(text);
  if (url?.protocol === 'https:' && url.href === `${url.origin}/` && !isIP(url.hostname.replace(/^\[|\]$/g, '')))
    return url;
  throw new UsageError(
    `--${OWN_URL}: ${JSON.stringify(text)} must be https, a host name and a port, such as https://localhost:${WEBHOOK_PORT}`,
  );
}

function routes(context: Context, { cache, namespace }: Runtime<Config>): Routes {
  const handlers = { validate: admissionRoute(validator(context, cache)), mutate: admissionRoute(mutate) };
  return {
    ...Object.fromEntries(
      VERSIONS.flatMap((version) =>
        (['validate', 'mutate'] as const).map((verb) => [hookPath(verb, version), handlers[verb]]),
      ),
    ),
    [NAMESPACE_PATH]: admissionRoute(namespaceGuard(namespace, cache)),
    [CONVERT_PATH]: conversionRoute(convert),
  };
}

export const webhookProgram: Program<Config> & { description: string } = {
  description: 'serve the admission and conversion webhooks',
  flags: [
    { name: ADDRESS, value: 'address', default: `:${WEBHOOK_PORT}`, description: 'where to serve the webhooks' },
    {
      name: OWN_URL,
      value: 'url',
      description: 'outside the cluster: where the API server reaches this process, in place of its Service',
    },
  ],
  ...programNamed(WEBHOOK),
  reconcilers: (setting) => [
    wiringReconciler(Context.of(setting, WEBHOOK), {
      mounted: mounted(setting.config) !== undefined,
      url: urlOf(setting),
    }),
  ],
  async start(runtime) {
    const { config, cache, namespace, flags, log } = runtime;
    const context = Context.of(runtime, WEBHOOK);
    await context.data();
    const server = await serve({
      setting: `--${ADDRESS}`,
      address: String(flags[ADDRESS]),
      routes: routes(context, runtime),
      tls: {},
      log,
    });
    runtime.onStop(() => server.stop());
    const certificate = mounted(config) ?? secretCertificate(cache, { name: SERVING_SECRET, namespace });
    let served: string | undefined;
    const stopFollowing = certificate((pair) => {
      server.setTls(pair);
      served = pair.cert;
    });
    runtime.onStop(stopFollowing);
    requireTrust(runtime, () => served, urlOf(runtime));
    followTlsProfile(runtime, (policy) => {
      server.setTls(policy);
      runtime.metricsServer?.setTls(policy);
    });
  },
};
