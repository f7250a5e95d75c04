/** With `-manage-crds` in v3 CRD mode, keeps the admission policies. It has a TigeraStatus only while it has a fault. */
import { crdName, defineReconciler, OperatorError } from '@operators/core';
import type { Pass, Reconciler, StartupContext, View } from '@operators/core';
import { Tier, V3 } from '../../api/calico.ts';
import type { Installation } from '../../api/installation.ts';
import { isActive } from '../../common/active.ts';
import { readDatastore, servedMutatingPolicy } from '../../common/datastore.ts';
import { readChoice } from '../../common/installation/choice.ts';
import { POLICY, withStandardLabels } from '../../common/policy.ts';
import { deleteStatus, publishStatus } from '../../common/status/publish.ts';
import { degraded } from '../../common/status/verdict.ts';
import { INSTALLATION, managedObjects, readCrdNames } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { admissionObjects, UNSERVED } from './render.ts';
import { ADMISSION_TYPES } from '../../api/admission.ts';

const STATUS = 'admission-policies';

/** A cluster in the old mode is told by this alone, and opens no watch for this controller. */
const hasV3Crds = async (view: View): Promise<boolean> => (await readCrdNames(view)).has(crdName(Tier));

async function isInV3Mode(pass: Pass<Installation>, config: Config): Promise<boolean> {
  if (!(await hasV3Crds(pass.view))) return false;
  try {
    const { release } = await readChoice(pass.view, pass.resource);
    return (await readDatastore(pass, config, release.line)).group === V3;
  } catch (error) {
    // The Installation's own status says what is refused.
    if (error instanceof OperatorError && !error.retry) return false;
    throw error;
  }
}

export function admissionReconciler({ config }: StartupContext<Config>): Reconciler {
  return defineReconciler({
    name: 'admission-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: ADMISSION_TYPES.map((type) => managedObjects(type, config)),
    ownsWhile: hasV3Crds,
    // One added condition or selector would turn a policy off. Calico's own manifests name a parameter, which nothing reads.
    policy: { ...POLICY, rules: { '*': { exact: ['spec'], keep: ['spec.paramKind'] } } },
    pauseAnnotation: PAUSED,
    needsCluster: true,
    async admit(pass) {
      if (!(await isActive(pass))) return false;
      if (await isInV3Mode(pass, config)) return true;
      await deleteStatus(pass, STATUS);
      return false;
    },
    gather: async ({ view, resource }) => ({ resource, mutating: await servedMutatingPolicy(view) }),
    render: ({ resource, mutating }) =>
      withStandardLabels([{ name: 'admission', objects: admissionObjects(mutating?.apiVersion) }], resource, config),
    warnings: ({ mutating }) => (mutating ? [] : [UNSERVED]),
    async report(pass, { model, errors, pause }) {
      if (pause) return;
      const faults = model && !model.mutating ? [...errors, new OperatorError('ResourceNotReady', UNSERVED)] : errors;
      if (faults.length === 0) await deleteStatus(pass, STATUS);
      else await publishStatus(pass, STATUS, degraded(faults), pass.resource.metadata.generation);
    },
    async absent(tools) {
      if (await isActive(tools)) await deleteStatus(tools, STATUS);
    },
  });
}
