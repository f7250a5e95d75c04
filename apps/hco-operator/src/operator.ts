import { followTlsProfile } from '@operators/apis';
import { defineOperator, directView, imagesIn, type Operator } from '@operators/core';
import { convert, pathIn } from './api/conversion.ts';
import { V1, v1Schema } from './api/v1.ts';
import { HyperConverged, v1beta1Schema } from './api/v1beta1.ts';
import { Context } from './common/context.ts';
import { programDefaults } from './common/program.ts';
import { type Config, environment, namespaceOf, requireImages } from './config.ts';
import { dataFiles, shippedData } from './controllers/hyperconverged/data/files.ts';
import { hyperConvergedReconciler } from './controllers/hyperconverged/reconciler.ts';
import { OPERAND_KINDS } from './controllers/hyperconverged/render/index.ts';
import { readTlsProfile } from './controllers/hyperconverged/tls.ts';
import { monitoringReconciler } from './controllers/monitoring/reconciler.ts';
import { manifests } from './install/manifests.ts';
import { HCO_NAME, OPERATOR } from './names.ts';
import { OPERATOR_IMAGE, RELEASE } from './release.ts';
import { admission } from './webhook/preview.ts';
import { webhookProgram } from './webhook/program.ts';

export const hcoOperator: Operator<Config> = defineOperator({
  name: OPERATOR,
  description: 'Configures KubeVirt, CDI and their companions from one HyperConverged resource.',
  version: RELEASE,
  environment,
  namespace: namespaceOf,
  ...programDefaults(OPERATOR),
  reconcilers: (startup) => [hyperConvergedReconciler(startup, monitoringReconciler(startup))],
  async start(runtime) {
    const { config, cache, namespace } = runtime;
    requireImages(config, false);
    await dataFiles(config);
    if (config.WASP_AGENT_IMAGE === undefined)
      requireImages(config, (await Context.of(runtime).openShift(directView(cache))) !== undefined);
    followTlsProfile(runtime, (view) => readTlsProfile(view, namespace), runtime.metricsServer);
  },
  install: { namespace: HCO_NAME, image: OPERATOR_IMAGE, deployment: OPERATOR, manifests },
  programs: { webhook: webhookProgram },
  schemas: { [HyperConverged.kind]: v1beta1Schema },
  async images(config) {
    const { bootImages, imageStreams } = await shippedData(config);
    return [...imagesIn([config, bootImages, imageStreams]), config.VIRTIOWIN_CONTAINER];
  },
  admission,
  assumedApis: OPERAND_KINDS,
  otherVersion: ({ apiVersion, kind }) =>
    apiVersion === V1 && kind === HyperConverged.kind
      ? { schema: v1Schema(), pathOf: (path) => pathIn(V1, path) }
      : undefined,
  convert: (object) => (object.kind === HyperConverged.kind ? convert(object, HyperConverged.apiVersion) : object),
});
