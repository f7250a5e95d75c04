import { join } from 'node:path';
import { followTlsProfile } from '@operators/apis';
import { admissionRoute, conversionRoute, mountedCertificate, secretCertificate, serve } from '@operators/core';
import type { CertificateSource, Program, Routes, Runtime } from '@operators/core';
import { convert } from '../api/conversion.ts';
import { Context } from '../common/context.ts';
import { programDefaults } from '../common/program.ts';
import { type Config, WEBHOOK_ADDRESS, WEBHOOK_FLAGS, webhookUrl } from '../config.ts';
import { dataFiles } from '../controllers/hyperconverged/data/files.ts';
import { readTlsProfile } from '../controllers/hyperconverged/tls.ts';
import { WEBHOOK } from '../names.ts';
import { mutate } from './mutate.ts';
import { requireTrust } from './readiness.ts';
import { webhookReconciler } from './reconciler.ts';
import { CONVERT_PATH, hookPath, NAMESPACE_PATH, VERSIONS } from './registrations.ts';
import { SERVING_SECRET } from './trust.ts';
import { namespaceGuard, validator } from './validate.ts';

function mounted({ WEBHOOK_CERT_DIR: folder }: Config): CertificateSource | undefined {
  return mountedCertificate(join(folder, 'apiserver.crt'), join(folder, 'apiserver.key'));
}

function routes(runtime: Runtime<Config>): Routes {
  const handlers = { validate: admissionRoute(validator(runtime)), mutate: admissionRoute(mutate) };
  return {
    ...Object.fromEntries(
      VERSIONS.flatMap((version) =>
        (['validate', 'mutate'] as const).map((verb) => [hookPath(verb, version), handlers[verb]]),
      ),
    ),
    [NAMESPACE_PATH]: admissionRoute(namespaceGuard(runtime)),
    [CONVERT_PATH]: conversionRoute(convert),
  };
}

export const webhookProgram: Program<Config> & { description: string } = {
  description: 'serve the admission and conversion webhooks',
  flags: WEBHOOK_FLAGS,
  ...programDefaults(WEBHOOK),
  reconcilers: (startup) => [
    webhookReconciler(Context.of(startup, WEBHOOK), {
      mounted: mounted(startup.config) !== undefined,
      url: webhookUrl(startup.flags),
    }),
  ],
  async start(runtime) {
    const { config, cache, namespace, flags, log } = runtime;
    await dataFiles(config);
    const server = await serve({
      setting: `--${WEBHOOK_ADDRESS}`,
      address: String(flags[WEBHOOK_ADDRESS]),
      routes: routes(runtime),
      tls: {},
      log,
    });
    runtime.onStop(() => server.stop());
    const files = mounted(config);
    const certificate = files ?? secretCertificate(cache, { name: SERVING_SECRET, namespace });
    let served: string | undefined;
    const stopFollowing = certificate((pair) => {
      server.setTls(pair);
      served = pair.cert;
    });
    runtime.onStop(stopFollowing);
    requireTrust(runtime, () => served, { mounted: files !== undefined, url: webhookUrl(flags) });
    followTlsProfile(runtime, (view) => readTlsProfile(view, namespace), server, runtime.metricsServer);
  },
};
