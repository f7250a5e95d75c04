import { join } from 'node:path';
import { followTlsProfile } from '@operators/apis';
import { admissionRoute, conversionRoute, mountedCertificate, secretCertificate, serve, sleep } from '@operators/core';
import type { Program, Routes, Runtime, StartupContext } from '@operators/core';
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
import { type Serving, SERVING_SECRET } from './trust.ts';
import { namespaceGuard, validator } from './validate.ts';

/** A pod is told to stop as it leaves its Service, and the API server may send it calls for a moment longer. */
const ENDPOINT_LAG_MS = 2000;

function servingOf({ config: { WEBHOOK_CERT_DIR: folder }, flags }: StartupContext<Config>): Serving {
  const mounted = mountedCertificate(join(folder, 'apiserver.crt'), join(folder, 'apiserver.key'));
  return { mounted, url: webhookUrl(flags) };
}

function routes(runtime: Runtime<Config>): Routes {
  const [validating, mutating] = [admissionRoute(validator(runtime)), admissionRoute(mutate)];
  return {
    ...Object.fromEntries(VERSIONS.map((version) => [hookPath('validate', version), validating])),
    ...Object.fromEntries(VERSIONS.map((version) => [hookPath('mutate', version), mutating])),
    [NAMESPACE_PATH]: admissionRoute(namespaceGuard(runtime)),
    [CONVERT_PATH]: conversionRoute(convert),
  };
}

export const webhookProgram: Program<Config> & { description: string } = {
  description: 'serve the admission and conversion webhooks',
  flags: WEBHOOK_FLAGS,
  ...programDefaults(WEBHOOK),
  // Admission reads from the API server, and an unready pod would fail every edit of a HyperConverged.
  readyWhileStale: true,
  reconcilers: (startup) => [webhookReconciler(Context.of(startup, WEBHOOK), servingOf(startup))],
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
    const serving = servingOf(runtime);
    runtime.onStop(async () => {
      if (!serving.url) await sleep(ENDPOINT_LAG_MS);
      await server.stop();
    });
    const certificate = serving.mounted ?? secretCertificate(cache, { name: SERVING_SECRET, namespace });
    let served: string | undefined;
    const stopFollowing = certificate((pair) => {
      server.setTls(pair);
      served = pair.cert;
    });
    runtime.onStop(stopFollowing);
    requireTrust(runtime, () => served, serving);
    followTlsProfile(runtime, (view) => readTlsProfile(view, namespace), server, runtime.metricsServer);
  },
};
