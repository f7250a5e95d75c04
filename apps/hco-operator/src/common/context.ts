import { Deployment, type KubeObject, type Notice, type Pass, type PassTools, type View } from '@operators/core';
import type { Config } from '../config.ts';
import { OPERATOR } from '../names.ts';
import { once } from './once.ts';
import { detectOpenShift, type OpenShift } from './openshift.ts';
import { findOwnObjects, ownerWatch, type OwnObjects } from './self.ts';
import { BearerToken } from './token.ts';

const contexts = new WeakMap<Config, Context>();

/** What a process finds out once about itself and its cluster, and keeps. */
export class Context {
  readonly config: Config;
  readonly token: BearerToken;
  readonly openShift: (view: View) => Promise<OpenShift | undefined> = once(detectOpenShift);
  readonly self: (view: View) => Promise<OwnObjects>;
  #eventTargets: KubeObject[] = [];

  /** The one context of the process with this configuration. `deployment` is the usual name of its Deployment. */
  static of({ config }: { config: Config }, deployment: string = OPERATOR): Context {
    const context = contexts.get(config) ?? new Context(config, deployment);
    contexts.set(config, context);
    return context;
  }

  private constructor(config: Config, deployment: string) {
    this.config = config;
    this.token = new BearerToken(config.KUBERNETES_SERVICE_TOKEN_PATH);
    this.self = once(async (view: View) => {
      const self = await findOwnObjects(view, config, deployment);
      this.#eventTargets = [self.pod, self.csv].filter((object) => object !== undefined);
      return self;
    });
  }

  /** Our own Deployment, as an owner. There is none when the process runs outside the cluster. */
  async deployment(view: View): Promise<KubeObject | null> {
    const { deploymentName } = await this.self(view);
    return (await view.list(ownerWatch(Deployment, deploymentName, this.config.OPERATOR_NAMESPACE)))[0] ?? null;
  }

  /** Records an event on the HyperConverged if there is one, on our pod, and on our ClusterServiceVersion. */
  recordEvent(tools: PassTools | Pass, notice: Notice): void {
    const resource = tools.exists && 'resource' in tools ? [tools.resource] : [];
    for (const about of [...resource, ...this.#eventTargets]) tools.events.emit(about, notice);
  }
}
