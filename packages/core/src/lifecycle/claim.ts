import type { Objection, Pass } from '../apply/pass.ts';
import { StaleView } from '../errors.ts';
import { ConfigMap } from '../object/kinds.ts';
import {
  controllerOf,
  controllerReference,
  hasFinalizer,
  isControlledBy,
  isTerminating,
  typeMeta,
} from '../object/meta.ts';
import { hasRestoreLabel } from '../object/restored.ts';
import type { ResourceType, StringMap } from '../object/types.ts';
import type { LifecycleHooks } from './hooks.ts';
import type { LifecycleResource } from './phases.ts';

export interface ClaimOptions<R extends LifecycleResource> {
  type: ResourceType<R>;
  /** A ConfigMap in the operator's namespace. The resource that controls it is the one installation. */
  name: string;
  labels(resource: R): StringMap;
  /** The lifecycle's `prefix`. Only the installation has that finalizer, so a restored one gets its claim back by it. */
  finalizer?: string;
}

/** Whether the claim is this resource's, and has only lost its owner reference or names an earlier life of it. */
function mayAdopt(claim: ConfigMap, resource: LifecycleResource, finalizer: string | undefined): boolean {
  const controller = controllerOf(claim);
  const { kind, metadata, status } = resource;
  if (isTerminating(claim)) return false;
  if (status?.observedVersion || (finalizer !== undefined && hasFinalizer(resource, finalizer)))
    return !controller || (controller.kind === kind && controller.name === metadata.name);
  // The resource may come from Git while the rest comes from a backup. One from the backup would have the finalizer.
  return !controller && hasRestoreLabel(claim) && !hasRestoreLabel(resource);
}

async function objectionTo<R extends LifecycleResource>(
  pass: Pass<R>,
  claim: ConfigMap,
  type: ResourceType<R>,
): Promise<Objection> {
  const subject = `ConfigMap ${pass.namespace}/${claim.metadata.name}`;
  const controller = controllerOf(claim);
  if (isTerminating(claim)) {
    const finalizers = claim.metadata.finalizers?.join(', ') ?? 'none';
    return { wait: `Waiting for ${subject} of an earlier ${type.kind} to be deleted (finalizers: ${finalizers})` };
  }
  if (controller?.kind !== type.kind)
    return { wait: `${subject} belongs to no ${type.kind}; delete it to let this one install`, stuck: true };
  const owner = await pass.view.get(type, { name: controller.name, namespace: pass.resource.metadata.namespace });
  if (owner?.metadata.uid === controller.uid && !isTerminating(owner))
    return { refuse: `Reconciling to error state, unwanted ${type.kind} object` };
  return { wait: `Waiting for ${subject} of the earlier ${type.kind} ${controller.name} to be deleted` };
}

/** Lets one resource of a kind install, and puts any other into `Error`. Creating a ConfigMap is the atomic step. */
export function singletonClaim<R extends LifecycleResource>(
  options: ClaimOptions<R>,
): Required<Pick<LifecycleHooks<R>, 'isCreating' | 'preCreate' | 'sanityChecker'>> {
  const { type, name } = options;
  return {
    isCreating: async ({ view, namespace }) => (await view.get(ConfigMap, { name, namespace })) === undefined,

    async preCreate({ writer, namespace, resource }) {
      const metadata = {
        name,
        namespace,
        labels: options.labels(resource),
        ownerReferences: [controllerReference(resource)],
      };
      await writer.create(ConfigMap, { ...typeMeta(ConfigMap), metadata });
    },

    async sanityChecker(pass) {
      const at = { name, namespace: pass.namespace };
      const claim = await pass.view.get(ConfigMap, at);
      if (!claim) throw new StaleView(`ConfigMap ${name} has just gone`);
      if (isControlledBy(claim, pass.resource)) return undefined;
      if (mayAdopt(claim, pass.resource, options.finalizer)) {
        await pass.edit(ConfigMap, claim, ({ metadata }) => {
          const others = metadata.ownerReferences?.filter(({ controller }) => !controller) ?? [];
          metadata.ownerReferences = [...others, controllerReference(pass.resource)];
        });
        return undefined;
      }

      const objection = await objectionTo(pass, claim, type);
      if ('refuse' in objection && pass.resource.status?.phase !== 'Error') {
        const live = await pass.view.fetch(ConfigMap, at);
        if (live?.metadata.resourceVersion !== claim.metadata.resourceVersion)
          throw new StaleView(`ConfigMap ${name} has just changed`);
      }
      return objection;
    },
  };
}
