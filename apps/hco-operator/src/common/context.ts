import type { KubeObject, Notice, Pass, PassTools } from '@operators/core';
import type { Config } from '../config.ts';
import { type Data, loadData } from '../controllers/hyperconverged/data/files.ts';
import { BearerToken } from '../controllers/monitoring/token.ts';
import { OPERATOR } from '../names.ts';
import { once } from './once.ts';
import { detectOpenShift, type OpenShift, type Reader } from './openshift.ts';
import { findSelf, type Self } from './self.ts';

const contexts = new WeakMap<Config, Context>();

/** What a process finds out once, and keeps. */
export class Context {
  readonly config: Config;
  readonly token: BearerToken;
  readonly data: () => Promise<Data>;
  readonly openShift: (reader: Reader) => Promise<OpenShift | undefined> = once(detectOpenShift);
  readonly self: (reader: Reader) => Promise<Self>;
  #audience: KubeObject[] = [];

  /** The one context of the process with this configuration. `deployment` is the usual name of its Deployment. */
  static of({ config }: { config: Config }, deployment: string = OPERATOR): Context {
    const context = contexts.get(config) ?? new Context(config, deployment);
    contexts.set(config, context);
    return context;
  }

  private constructor(config: Config, deployment: string) {
    this.config = config;
    this.token = new BearerToken(config.KUBERNETES_SERVICE_TOKEN_PATH);
    this.data = once(() => loadData(config));
    this.self = once(async (reader: Reader) => {
      const self = await findSelf(reader, config, deployment);
      this.#audience = [self.pod, self.csv].filter((object) => object !== undefined);
      return self;
    });
  }

  /** Records an event on the HyperConverged if there is one, on our pod, and on our ClusterServiceVersion. */
  tell(tools: PassTools | Pass, notice: Notice): void {
    const resource = tools.exists && 'resource' in tools ? [tools.resource] : [];
    for (const about of [...resource, ...this.#audience]) tools.events.emit(about, notice);
  }
}
