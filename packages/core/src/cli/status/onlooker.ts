import type { View } from '../../cache/view.ts';
import type { Client, ListOptions } from '../../client/client.ts';
import { hasCode } from '../../client/errors.ts';
import { Pod } from '../../object/kinds.ts';
import type { KubeObject, Locator, ResourceType } from '../../object/types.ts';

/** Reads what only helps to explain. A read that is forbidden gives `undefined`, and is remembered. */
export class Onlooker {
  readonly client: Client;
  readonly #unseen = new Set<string>();

  constructor(client: Client) {
    this.client = client;
  }

  get unseen(): string[] {
    return [...this.#unseen].sort();
  }

  async attempt<T>(what: string, read: Promise<T>): Promise<T | undefined> {
    try {
      return await read;
    } catch (error) {
      if (!hasCode(error, 403)) throw error;
      this.#unseen.add(what);
      return undefined;
    }
  }

  /** Gives `null` for an object that does not exist. */
  get<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | null | undefined> {
    const read = this.client.get(type, at).then((found) => found ?? null);
    return this.attempt(placeOf(type, at.namespace), read);
  }

  async list<T extends KubeObject>(type: ResourceType<T>, options: ListOptions<T> = {}): Promise<T[] | undefined> {
    return (await this.attempt(placeOf(type, options.namespace), this.client.list(type, options)))?.items;
  }
}

export function placeOf({ plural }: ResourceType, namespace: string | undefined): string {
  return namespace === undefined ? plural : `${plural} in ${namespace}`;
}

/** A pass reads pods to word its status. For a user who may not, there are none. */
export function withOptionalPods(view: View, onlooker: Onlooker): View {
  return {
    serves: (type) => view.serves(type),
    get: (type, at) => view.get(type, at),
    owned: (type, at) => view.owned(type, at),
    fetch: (type, at) =>
      type.kind === Pod.kind
        ? onlooker.attempt(placeOf(Pod, at.namespace), view.fetch(type, at))
        : view.fetch(type, at),
    fetchAll: (type, scope) => view.fetchAll(type, scope),
    async list(watch, only) {
      if (watch.type.kind !== Pod.kind) return view.list(watch, only);
      return (await onlooker.attempt(placeOf(Pod, watch.namespace), view.list(watch, only))) ?? [];
    },
  };
}
