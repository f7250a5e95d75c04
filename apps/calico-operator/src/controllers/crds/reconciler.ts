/** With `-manage-crds`, the operator keeps its own CRDs and Calico's up to date. */
import { canonical, crdName, CustomResourceDefinition, defineReconciler, equal, hasCode } from '@operators/core';
import { isTerminating } from '@operators/core';
import type { KubeObject, PassTools, Reconciler, ResourceType, StartupContext } from '@operators/core';
import { calicoCrdTypes } from '../../api/calico-crds/index.ts';
import { OWN_KINDS, OWN_SCHEMAS } from '../../api/crds.ts';
import { isActive } from '../../common/active.ts';
import { storageTypes } from '../../common/crds.ts';
import { type Finding, FINDINGS, FINDINGS_CRD, type Findings, findingsIn } from '../../common/crds/marks.ts';
import { isAbout, markedAge, schemasOf, stampOf, UNUSED } from '../../common/crds/marks.ts';
import { heldSentences, STILL_THERE } from '../../common/crds/wording.ts';
import { readInstallation } from '../../common/installation/read.ts';
import { POLICY } from '../../common/policy.ts';
import { CRD_NAMES, INSTALLATION } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT } from '../../names.ts';
import { stateBehind, versionsOf } from './holds.ts';
import { readScope, type Wanted } from './scope.ts';
import { removeUnusedCrd } from './unused.ts';
import { calicoUpkeep, type Hold, type Upkeep, updateOwnCrd } from './upkeep.ts';

/** A hold can end unseen, as when an admission policy goes. */
const RETRY_MS = 5 * 60_000;

interface Duty {
  type: ResourceType;
  /** Names the schemas that the CRD is compared with. */
  schemas: string;
  /** Whether its own mark says that it is up to date. */
  isMarked(crd: KubeObject): boolean;
  run(): Promise<Upkeep>;
}

interface Attempt {
  finding: Finding;
  retry?: { hold: Hold; state: string; at: number };
}

function ownDuties(tools: PassTools): Duty[] {
  return OWN_KINDS.map((kind) => {
    return { type: kind.type, schemas: OWN_SCHEMAS, isMarked: () => false, run: () => updateOwnCrd(tools, kind) };
  });
}

function calicoDuties(tools: PassTools, wanted: Wanted): Duty[] {
  const { line, group, unused } = wanted;
  // The new group's CRDs come only after these have gone, so a cluster that keeps them is left in one mode.
  if (unused)
    return storageTypes(line).map((type) => {
      return { type, schemas: UNUSED, isMarked: () => false, run: () => removeUnusedCrd(tools, type, line) };
    });
  const update = calicoUpkeep(tools, wanted);
  const isMarked = (crd: KubeObject): boolean => markedAge(crd, line) === 'current';
  return calicoCrdTypes(line, group).map((type) => ({
    type,
    schemas: schemasOf(line),
    isMarked,
    run: () => update(type),
  }));
}

export function crdReconciler({ config }: StartupContext<Config>): Reconciler {
  const attempts = new Map<string, Attempt>();
  let refusedFindings: Findings | undefined;

  async function stands(tools: PassTools, type: ResourceType, { retry }: Attempt): Promise<boolean> {
    if (!retry) return true;
    if (tools.clock.now() >= retry.at || (await stateBehind(tools.view, type, retry.hold)) !== retry.state)
      return false;
    tools.wakeAt(retry.at);
    return true;
  }

  /** `undefined` when the CRD's own mark says it all, or it has been deleted. */
  async function see(tools: PassTools, duty: Duty, crd?: KubeObject, recorded?: Finding): Promise<Finding | undefined> {
    const { type, schemas } = duty;
    const name = crdName(type);
    if (crd ? isTerminating(crd) || duty.isMarked(crd) : schemas === UNUSED) return undefined;
    if (recorded && isAbout(recorded, crd, schemas) && (recorded.held === undefined || recorded.isFinal))
      return recorded;
    const last = attempts.get(name);
    if (last && isAbout(last.finding, crd, schemas) && (await stands(tools, type, last))) return last.finding;

    const { live, hold, note } = await duty.run();
    if (!live && !hold) return undefined;
    const held = hold && { held: hold.why, ...(hold.isFinal && { isFinal: true }) };
    const attempt: Attempt = { finding: { ...stampOf(live, schemas), ...held, ...(note !== undefined && { note }) } };
    if (hold && hold.why !== last?.finding.held)
      tools.log.warn(heldSentences([{ name, held: hold.why }], schemas === UNUSED ? STILL_THERE : undefined).join());
    if (hold && !hold.isFinal) {
      const now = await stateBehind(tools.view, type, hold);
      const state = hold.objects.length > 0 ? versionsOf(hold.objects) : now;
      attempt.retry = { hold, state, at: tools.clock.now() + RETRY_MS };
      // An object may have been mended before its watch began.
      tools.wakeAt(state === now ? attempt.retry.at : tools.clock.now() + 1000);
    }
    attempts.set(name, attempt);
    return live && duty.isMarked(live) ? undefined : attempt.finding;
  }

  async function record({ view, writer, log }: PassTools, findings: Findings): Promise<void> {
    const crd = await view.fetch(CustomResourceDefinition, { name: FINDINGS_CRD });
    if (!crd) return;
    const annotations = { ...crd.metadata.annotations, [FINDINGS]: canonical(findings) };
    try {
      await writer.update(CustomResourceDefinition, { ...crd, metadata: { ...crd.metadata, annotations } });
    } catch (error) {
      if (!hasCode(error, 403, 422)) throw error;
      refusedFindings = findings;
      log.warn(`Every start will read the CRDs again, and status cannot say what holds one: ${error.message}`);
    }
  }

  async function sync(tools: PassTools): Promise<void> {
    if (!(await isActive(tools))) return;
    const scope = await readScope(tools.view, config, () => readInstallation(tools, config));
    if (!scope.own) return;
    const crds = await tools.view.list(CRD_NAMES);
    const recorded = findingsIn(crds);
    const named = (name: string): KubeObject | undefined => crds.find(({ metadata }) => metadata.name === name);
    const findings = Object.fromEntries(Object.entries(recorded).filter(([name]) => named(name)));
    for (const duty of [...ownDuties(tools), ...(scope.wanted ? calicoDuties(tools, scope.wanted) : [])]) {
      const name = crdName(duty.type);
      findings[name] = await see(tools, duty, named(name), recorded[name]);
    }
    if (!equal(findings, recorded) && !equal(findings, refusedFindings)) await record(tools, findings);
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
