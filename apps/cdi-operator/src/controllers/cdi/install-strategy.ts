import { ConfigMap, type KubeObject, type Outcome, type PassTools, toYaml, typeMeta } from '@operators/core';
import { RELATED } from '../../names.ts';

const INSTALL_STRATEGY = 'cdi-install-strategy';

/** Keys must not leave their Secrets. */
function withoutData({ data, metadata: { resourceVersion, ...metadata }, ...rest }: KubeObject): KubeObject {
  return { ...rest, metadata };
}

/** `DUMP_INSTALL_STRATEGY`: publishes what the operator wants, for tools that install it by other means. */
export async function dumpInstallStrategy(pass: PassTools, { components }: Outcome): Promise<void> {
  const manifests = await toYaml(components.flatMap(({ desired }) => desired.map(withoutData)));
  const dump = {
    ...typeMeta(ConfigMap),
    metadata: { name: INSTALL_STRATEGY, namespace: pass.namespace, labels: RELATED },
    data: { manifests },
  };
  await pass.apply([{ name: INSTALL_STRATEGY, objects: [dump], rules: { ConfigMap: { mutable: false } } }]);
}
