import {
  type Change,
  type Component,
  crdName,
  CustomResourceDefinition,
  defineReconciler,
  type Locator,
  type Pass,
  type PassTools,
  PriorityClass,
  type Reconciler,
  type Setting,
  typeMeta,
} from '@operators/core';
import type { Status } from '../../api/status.ts';
import { HyperConverged } from '../../api/v1beta1.ts';
import { Context } from '../../common/context.ts';
import { NODES } from '../../common/nodes.ts';
import { ownerWatch } from '../../common/self.ts';
import type { Config } from '../../config.ts';
import { ANNOTATIONS, clusterWide, FINALIZER, HCO_NAME } from '../../names.ts';
import { standingComponents } from '../monitoring/render/index.ts';
import { noticesOf, overwritten } from './events.ts';
import { gather, type Gathered } from './gather.ts';
import { createGauges } from './metrics.ts';
import { modelOf, originOf } from './model.ts';
import { INITIALIZING, tellOlm, UPGRADEABLE } from './olm.ts';
import { INITIAL, stated, UNKNOWN } from './operand-health.ts';
import { PRIORITY_FIELDS, priorityClass } from './render/kubevirt.ts';
import { componentsOf, isObsolete, type Plan, planOf } from './resolve.ts';
import { report } from './status.ts';
import { stakesOf, uninstall } from './teardown.ts';
import { HYPERCONVERGEDS } from './tls.ts';
import { OWN_VERSION, upgradingFrom } from './upgrade.ts';
import { ownedKinds, POLICY } from './watches.ts';

type HcoPass = Pass<HyperConverged>;

function resolve(
  resource: HyperConverged,
  { facts, chores, faults, strict }: Gathered,
): Plan & Pick<Gathered, 'chores' | 'faults'> {
  const plan = planOf(modelOf(resource, facts));
  const all = [...plan.items.flatMap(({ fault }) => fault ?? []), ...faults];
  if (strict && all[0]) throw all[0];
  return { ...plan, chores, faults: all };
}

async function refuseStranger(pass: HcoPass, home: Locator): Promise<void> {
  const cause = {
    reason: 'InvalidRequest',
    message: `Request does not match expected name (${home.name}) and namespace (${home.namespace ?? ''})`,
  };
  const statements = UNKNOWN.map((unknown) =>
    unknown.type === 'ReconcileComplete' ? { type: unknown.type, status: false, ...cause } : unknown,
  );
  const conditions = stated(pass.resource, statements, pass.clock.now(), {
    ...cause,
    reason: 'InvalidConfiguration',
  }) as Status['conditions'];
  await pass.setStatus({ ...pass.resource.status, conditions, observedGeneration: pass.resource.metadata.generation });
}

async function begin(context: Context, pass: HcoPass): Promise<void> {
  await context.self(pass.view);
  await tellOlm(pass, context.config, INITIALIZING);
  // One write for both.
  await pass.editResource(({ metadata }) => {
    metadata.labels = { app: HCO_NAME, ...metadata.labels };
    metadata.finalizers = [...new Set([...(metadata.finalizers ?? []), FINALIZER])];
  });
  if (pass.resource.status?.conditions?.length) return;
  await pass.setStatus({
    ...pass.resource.status,
    conditions: stated(pass.resource, INITIAL, pass.clock.now()) as Status['conditions'],
    versions: [{ name: OWN_VERSION, version: context.config.HCO_KV_IO_VERSION }],
  });
  context.tell(pass, { type: 'Normal', reason: 'InitHCO', message: 'Installing the operands' });
}

/** The other operators' own pods ask for this class, so it cannot wait for a HyperConverged. */
function earlyPriorityClass(config: Config): Component {
  const metadata = clusterWide(originOf(config), priorityClass.name, priorityClass.component);
  return {
    name: PriorityClass.kind,
    owner: null,
    objects: [{ ...typeMeta(PriorityClass), metadata, ...PRIORITY_FIELDS }],
  };
}

export function hyperConvergedReconciler(setting: Setting<Config>): Reconciler {
  const { config, namespace } = setting;
  const context = Context.of(setting);
  const gauges = createGauges(setting.metrics);
  const standing = standingComponents(context, gauges);
  const owns = ownedKinds(config);
  const home = { name: HCO_NAME, namespace };
  const isHome = (at: Locator): boolean => at.name === home.name && at.namespace === home.namespace;
  /** Until the priority class has been made once. After an uninstall it stays gone. */
  let starting = false;

  function announce(tools: PassTools, changes: readonly Change[], upgrading: boolean): void {
    for (const notice of noticesOf(changes)) context.tell(tools, notice);
    if (!upgrading) for (const { ref } of overwritten(changes)) gauges.overwritten(ref);
  }

  return defineReconciler({
    name: 'hyperconverged-controller',
    for: HYPERCONVERGEDS,
    expects: [home],
    owns,
    watches: [...owns, NODES, ownerWatch(CustomResourceDefinition, crdName(HyperConverged))],
    policy: POLICY,
    finalizers: [FINALIZER],
    pauseAnnotation: ANNOTATIONS.paused,
    async admit(pass) {
      if (!isHome(pass.at)) await refuseStranger(pass, home);
      if (!isHome(pass.at)) return false;
      starting = false;
      await begin(context, pass);
      return true;
    },
    perishables: async (pass) => ({ value: undefined, components: await standing(pass) }),
    gather: (pass) => gather(context, pass),
    resolve,
    render: (plan) => [...componentsOf(plan), ...plan.chores],
    prunes: (live, { resource }, { model }) =>
      model !== undefined && isObsolete(live, model, upgradingFrom(resource, config) !== undefined),
    announce(changes, pass) {
      announce(pass, changes, upgradingFrom(pass.resource, config) !== undefined);
      return [];
    },
    async report(pass, outcome) {
      await report(context, pass, outcome);
      gauges.observe(pass.resource);
    },
    // A copy under another name may carry our finalizer, and stands for nothing.
    finalize: async (pass) => !isHome(pass.at) || uninstall(context, pass, owns),
    stakes: async (resource, view) => (isHome(resource.metadata) ? stakesOf(resource, view) : { warnings: [] }),
    async absent(tools) {
      if (!isHome(tools.at)) return;
      gauges.observe(undefined);
      starting ||= tools.triggers.some(({ cause }) => cause === 'start');
      const results = await tools.apply([
        ...(await standing(tools)),
        ...(starting ? [earlyPriorityClass(config)] : []),
      ]);
      starting &&= results.at(-1)?.state !== 'applied';
      announce(
        tools,
        results.flatMap(({ changes }) => changes),
        false,
      );
      await tellOlm(tools, config, UPGRADEABLE);
    },
  });
}
