import { asWritten, defineReconciler, PriorityClass, typeMeta } from '@operators/core';
import type { Change, Component, Locator, PassTools, Reconciler, StartupContext } from '@operators/core';
import { HyperConverged } from '../../api/v1beta1.ts';
import { Context } from '../../common/context.ts';
import { NODES } from '../../common/nodes.ts';
import type { SubReconciler } from '../../common/sub-reconciler.ts';
import type { Config } from '../../config.ts';
import { ANNOTATIONS, FINALIZER, HCO_NAME, labelsFor } from '../../names.ts';
import { aieCertificate, isSpareAieCertificate } from './aie-certificate.ts';
import { changeEvents, undoesAnEdit } from './events.ts';
import { gather } from './gather.ts';
import { createGauges } from './metrics.ts';
import { setOlmUpgradeable, UPGRADEABLE } from './olm.ts';
import { componentsOf, faultsOf, isObsolete, planOf } from './plan.ts';
import { applyPolicy } from './policy.ts';
import { initialize, prepare } from './prepare.ts';
import { PRIORITY_FIELDS, priorityClass } from './render/kubevirt.ts';
import { resolve } from './resolve.ts';
import { report, reportRefusal, reportWait, warningsOf } from './status.ts';
import { deletionImpact, uninstall } from './teardown.ts';
import { upgradingFrom } from './upgrade.ts';
import { ownedKinds } from './watches.ts';

/** The other operators' own pods ask for this class, so it is kept with or without a HyperConverged. */
function barePriorityClass(config: Config): Component {
  const metadata = { name: priorityClass.name, labels: labelsFor(config, priorityClass.component) };
  const object = { ...typeMeta(PriorityClass), metadata, ...PRIORITY_FIELDS };
  return { name: PriorityClass.kind, owner: null, objects: [object] };
}

export function hyperConvergedReconciler(startup: StartupContext<Config>, monitoring: SubReconciler): Reconciler {
  const { config, namespace } = startup;
  const context = Context.of(startup);
  const gauges = createGauges(startup.metrics);
  const owns = ownedKinds(config, monitoring.owns);
  const isExpected = (at: Locator): boolean => at.name === HCO_NAME && at.namespace === namespace;
  const isUpgrading = (resource: HyperConverged): boolean => upgradingFrom(resource, config) !== undefined;

  function recordChanges(tools: PassTools, changes: readonly Change[], upgrading: boolean): void {
    for (const notice of changeEvents(changes)) context.recordEvent(tools, notice);
    if (!upgrading) for (const { ref } of changes.filter(undoesAnEdit)) gauges.overwritten(ref);
  }

  return defineReconciler({
    name: 'hyperconverged-controller',
    // In every namespace, so that a misplaced resource is told so.
    for: { type: HyperConverged },
    expects: [{ name: HCO_NAME, namespace }],
    owns,
    watches: [...owns, NODES, ...monitoring.watches],
    policy: applyPolicy(config),
    finalizers: [FINALIZER],
    pauseAnnotation: ANNOTATIONS.paused,
    restore: {},
    repairsFirst: true,
    async admit(pass) {
      if (isExpected(pass.at)) await initialize(context, pass);
      return true;
    },
    sanityChecker({ at }) {
      const refuse = `Request does not match expected name (${HCO_NAME}) and namespace (${namespace})`;
      return Promise.resolve(isExpected(at) ? undefined : { refuse });
    },
    perishables: async (pass) => ({
      value: undefined,
      components: [...(await monitoring.components(pass)), ...(await aieCertificate(context, pass))],
    }),
    prepare: (pass) => prepare(config, pass),
    gather: (pass) => gather(context, pass),
    resolve: (resource, facts) => planOf(resolve(resource, facts)),
    render: componentsOf,
    faults: faultsOf,
    warnings: warningsOf,
    prunes: (live, { resource }, { model: plan }) =>
      plan !== undefined && (isObsolete(live, plan, isUpgrading(resource)) || isSpareAieCertificate(live, plan.model)),
    announce(changes, pass) {
      recordChanges(pass, changes, isUpgrading(pass.resource));
      return [];
    },
    async report(pass, outcome) {
      if (outcome.objection && 'refuse' in outcome.objection) return reportRefusal(pass, outcome.objection.refuse);
      if (outcome.objection) return reportWait(pass, outcome.objection);
      await report(context, pass, outcome);
      gauges.observe(pass.resource);
    },
    // A copy under another name may carry our finalizer, and has no operands.
    finalize: async (pass) => !isExpected(pass.at) || uninstall(context, pass),
    deletionImpact: async (resource, view) =>
      isExpected(resource.metadata) ? deletionImpact(resource, view) : { warnings: [] },
    async absent(tools) {
      if (!isExpected(tools.at)) return;
      gauges.observe(undefined);
      const results = await tools.apply([...(await monitoring.components(tools)), barePriorityClass(config)]);
      const changes = results.flatMap((result) => result.changes.map(asWritten));
      recordChanges(tools, changes, false);
      await setOlmUpgradeable(tools, config, UPGRADEABLE);
    },
  });
}
