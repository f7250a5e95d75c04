/** With `-manage-crds`, the operator keeps its own CRDs up to date, and creates those of Calico that are missing. */
import { amend, crdName, CustomResourceDefinition, defineReconciler, equal } from '@operators/core';
import type { Amendment, PassTools, Reconciler, StartupContext } from '@operators/core';
import { calicoCrds } from '../../api/calico-crds/index.ts';
import { OWN_KINDS, ownCrd } from '../../api/crds.ts';
import { Installation } from '../../api/installation.ts';
import { isActive } from '../../common/active.ts';
import { readRunning } from '../../common/installation/choice.ts';
import { signOfV3Mode } from '../../common/installation/unsupported.ts';
import { isBeyondKnown } from '../../common/installation/versions.ts';
import { POLICY } from '../../common/policy.ts';
import { CRD_NAMES, INSTALLATION } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT } from '../../names.ts';

export function crdReconciler({ config }: StartupContext<Config>): Reconciler {
  /** The cached CRDs that were found up to date. Remembering them spares generating large schemas on every pass. */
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
    const { view, writer } = tools;
    // A cluster in v3 mode is not supported, and creating the storage CRDs would hide that it is in that mode.
    if (!(await isActive(tools)) || (await signOfV3Mode(view, config)) !== undefined) return;
    // Our schemas would prune the fields of a newer release from its resources. An older one, or a refused choice,
    // must not hold the operator's own CRDs back: without them, `spec.version` could not be set.
    if (isBeyondKnown(await readRunning(view, await view.get(Installation, { name: DEFAULT })))) return;
    await tools.apply([{ name: 'crds', amend: await ownCrds(tools) }]);
    const present = new Set((await view.list(CRD_NAMES)).map(({ metadata }) => metadata.name));
    for (const crd of (await calicoCrds('v3.32')).filter(({ metadata }) => !present.has(metadata.name)))
      await writer.create(CustomResourceDefinition, crd);
  }

  return defineReconciler({
    name: 'crd-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: [],
    policy: POLICY,
    // CRDs belong to no Installation, so the same writes are made with one and without one.
    prepare: sync,
    absent: sync,
    render: () => [],
  });
}
