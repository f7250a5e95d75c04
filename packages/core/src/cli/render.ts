import type { Amendment } from '../apply/component.ts';
import { withLabelsThroughout } from '../apply/policy.ts';
import { fixedView, type View } from '../cache/view.ts';
import type { Environment } from '../client/connection.ts';
import { inScope } from '../client/scope.ts';
import { renderComponents } from '../controller/pipeline.ts';
import { noWriter, refuseWrite } from '../controller/read-only.ts';
import type { Reconciler } from '../controller/reconciler.ts';
import { ResourceRunner } from '../controller/runner.ts';
import { masked } from '../merge/describe.ts';
import { copy } from '../object/json.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import type { Operator, StartupContext } from '../runtime/operator.ts';
import { startupContext } from '../runtime/startup.ts';
import { noEvents } from '../telemetry/events.ts';
import { createLogger } from '../telemetry/log.ts';
import { environmentOf, shippedDeployment } from './deployment.ts';
import { asWritten, blaming, checkVersions, holdsNone, type Input, readInput, wantedKinds } from './resources.ts';

export interface RenderOptions {
  /** Default: that of `manifests`. */
  namespace?: string | undefined;
  /** Laid over the environment of `manifests`. */
  env?: Environment | undefined;
  /** For messages. */
  file?: string;
}

/** A rendered Secret may be a copy of one in the user's file. */
function printable(object: KubeObject): KubeObject {
  const { resourceVersion, ...metadata } = object.metadata;
  return masked({ ...object, metadata });
}

/** What an amendment creates in a cluster that lacks its object. */
function madeAfresh({ otherwise, edit }: Amendment): KubeObject[] {
  if (!otherwise) return [];
  const object = copy(otherwise);
  edit(object);
  return [object];
}

async function renderOne(
  reconciler: Reconciler,
  resource: KubeObject,
  view: View,
  startup: StartupContext<unknown>,
): Promise<KubeObject[]> {
  const clock = { now: () => 0, after: refuseWrite };
  const environment = {
    ...startup,
    mode: 'render',
    at: resource.metadata,
    triggers: [],
    view,
    writer: noWriter,
    events: noEvents,
    clock,
  } as const;
  const components = await renderComponents(reconciler, new ResourceRunner(reconciler, '').pass(environment, resource));
  const fault = components.find((component) => component.fault)?.fault;
  if (fault) throw fault;
  const stamped = (object: KubeObject): KubeObject => {
    const { once, always } = reconciler.policy.stamps?.(object, resource) ?? {};
    return withLabelsThroughout(object, { ...once, ...always });
  };
  return components
    .flatMap(({ objects = [], amend = [] }) => [...objects.map(stamped), ...amend.flatMap(madeAfresh)])
    .map(printable);
}

/** The operator as the Deployment of `manifests` would start it. */
export function offlineStartup(
  operator: Operator,
  { namespace = operator.install.namespace, env: changed }: RenderOptions,
): { namespace: string; env: Environment; startup: StartupContext<unknown> } {
  const env = { ...environmentOf(shippedDeployment(operator, namespace)), ...changed };
  return { namespace, env, startup: startupContext(operator, { env, namespace, log: createLogger('silent') }) };
}

/** What these resources would deploy. Objects of other kinds stand for what the cluster holds. */
export async function renderInput(operator: Operator, input: Input, options: RenderOptions): Promise<KubeObject[]> {
  const { namespace, env, startup } = offlineStartup(operator, options);
  const reconcilers = operator.reconcilers(startup).filter(({ needsCluster }) => !needsCluster);

  checkVersions(reconcilers, input, namespace);

  const place = (object: KubeObject): KubeObject => {
    const namespaced = reconcilers.some(({ for: { type } }) => type.kind === object.kind && type.namespaced);
    return namespaced ? { ...object, metadata: { namespace, ...object.metadata } } : object;
  };
  const sources = [...input.sources].map(([object, file]) => ({ object, resource: place(object), file }));
  const placed = sources.map(({ resource }) => resource);
  const stated = new Set(placed.map((object) => idOf(refOf(object))));
  const assumed =
    operator.assumes?.(env, placed, startup.namespace).filter((object) => !stated.has(idOf(refOf(object)))) ?? [];
  const view = fixedView([...placed, ...assumed], operator.assumedApis);
  const rendered: KubeObject[][] = [];
  for (const reconciler of reconcilers) {
    const { type } = reconciler.for;
    for (const { object, resource, file } of sources) {
      if (resource.kind !== type.kind || !inScope(reconciler.for, resource)) continue;
      const subject = `${resource.kind} ${resource.metadata.name}`;
      const render = (): Promise<KubeObject[]> => renderOne(reconciler, resource, view, startup);
      rendered.push(await blaming(file, subject, () => asWritten(object, render)));
    }
  }
  if (rendered.length > 0) return rendered.flat();
  throw holdsNone(wantedKinds(operator, reconcilers), input);
}

/** As {@link renderInput}, from objects that are not in a file. */
export function renderResources(
  operator: Operator,
  objects: readonly KubeObject[],
  options: RenderOptions = {},
): Promise<KubeObject[]> {
  const { file: name = 'input' } = options;
  return renderInput(operator, { name, sources: new Map(objects.map((object) => [object, name])) }, options);
}

export async function renderFile(operator: Operator, file: string, options: RenderOptions = {}): Promise<KubeObject[]> {
  return renderInput(operator, await readInput(operator, { filename: [file] }), options);
}
