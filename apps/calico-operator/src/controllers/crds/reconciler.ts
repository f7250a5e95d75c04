/** With `-manage-crds`, the operator keeps its own CRDs as its schemas say, and creates those of Calico that are missing. */
import {
  amend,
  type Amendment,
  crdName,
  CustomResourceDefinition,
  defineReconciler,
  equal,
  type PassTools,
  type Reconciler,
  type Setting,
} from '@operators/core';
import { isActive } from '../../common/active.ts';
import type { Config } from '../../config.ts';
import { calicoCrds } from '../../api/calico-crds.ts';
import { OWN_KINDS, ownCrd } from '../../api/crds.ts';
import { signOfV3Mode } from '../../common/installation/unsupported.ts';
import { DEFAULT } from '../../names.ts';
import { POLICY } from '../../common/policy.ts';
import { CRD_NAMES, INSTALLATION } from '../../common/watches.ts';

export function crdReconciler({ config }: Setting<Config>): Reconciler {
  /** The states that were found right. Generating a large schema on every pass would only make garbage. */
  const verified = new WeakSet<CustomResourceDefinition>();

  async function ownCrds({ view }: PassTools): Promise<Amendment[]> {
    const lives = await Promise.all(
      OWN_KINDS.map(({ type }) => view.get(CustomResourceDefinition, { name: crdName(type) })),
    );
    return OWN_KINDS.flatMap((kind, index) => {
      const live = lives[index];
      if (live && verified.has(live)) return [];
      const wanted = ownCrd(kind);
      if (live && equal(live.spec.versions, wanted.spec.versions)) {
        verified.add(live);
        return [];
      }
      const edit = (crd: CustomResourceDefinition): void => {
        crd.spec.versions = wanted.spec.versions;
      };
      return [amend({ type: CustomResourceDefinition, name: wanted.metadata.name, otherwise: wanted, edit })];
    });
  }

  async function sync(tools: PassTools): Promise<void> {
    const { view, writer, mode } = tools;
    // In v3 mode the cluster is another operator's, and storage CRDs would hide that.
    if (mode === 'render' || !(await isActive(tools)) || (await signOfV3Mode(view, config)) !== undefined) return;
    await tools.apply([{ name: 'crds', amend: await ownCrds(tools) }]);
    const present = new Set((await view.list(CRD_NAMES)).map(({ metadata }) => metadata.name));
    for (const crd of calicoCrds().filter(({ metadata }) => !present.has(metadata.name)))
      await writer.create(CustomResourceDefinition, crd);
  }

  return defineReconciler({
    name: 'crd-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: [],
    policy: POLICY,
    gather: () => Promise.resolve(undefined),
    resolve: () => undefined,
    render: () => [],
    report: sync,
    absent: sync,
  });
}
