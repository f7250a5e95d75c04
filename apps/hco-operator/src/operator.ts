import { defineOperator, directView, type Operator } from '@operators/core';
import { convert } from './api/conversion.ts';
import { HyperConverged, v1beta1Schema } from './api/v1beta1.ts';
import { Context } from './common/context.ts';
import { programNamed } from './common/program.ts';
import { type Config, environment, namespaceOf, requireImages } from './config.ts';
import { hyperConvergedReconciler } from './controllers/hyperconverged/reconciler.ts';
import { followTlsProfile } from './controllers/hyperconverged/tls.ts';
import { manifests } from './install/manifests.ts';
import { HCO_NAME, OPERATOR, RELEASE } from './names.ts';
import { webhookProgram } from './webhook/program.ts';

export const hcoOperator: Operator<Config> = defineOperator({
  name: OPERATOR,
  description: 'Configures KubeVirt, CDI and their companions from one HyperConverged resource.',
  version: RELEASE,
  environment,
  namespace: namespaceOf,
  ...programNamed(OPERATOR),
  reconcilers: (setting) => [hyperConvergedReconciler(setting)],
  async start(runtime) {
    const context = Context.of(runtime);
    requireImages(runtime.config, false);
    await context.data();
    if (runtime.config.WASP_AGENT_IMAGE === undefined)
      requireImages(runtime.config, (await context.openShift(directView(runtime.cache))) !== undefined);
    followTlsProfile(runtime, (policy) => runtime.metricsServer?.setTls(policy));
  },
  install: { namespace: HCO_NAME, image: `localhost/hco-operator:${RELEASE}`, deployment: OPERATOR, manifests },
  programs: { webhook: webhookProgram },
  schemas: { [HyperConverged.kind]: v1beta1Schema },
  convert: (object) => (object.kind === HyperConverged.kind ? convert(object, HyperConverged.apiVersion) : object),
});
