import { randomUUID } from 'node:crypto';
import type { Writer } from '../../apply/writer.ts';
import { isSelected, type Selection, type View } from '../../cache/view.ts';
import type { Watch } from '../../cache/watch.ts';
import type { WriteOptions } from '../../client/client.ts';
import { ConnectionError, hasCode } from '../../client/errors.ts';
import { inScope, type Scope } from '../../client/scope.ts';
import { copy, equal, mergePatch } from '../../object/json.ts';
import { CustomResourceDefinition } from '../../object/kinds.ts';
import { crdName, byKey, idOf, isTerminating, isType, refOf, refTo, timestamp } from '../../object/meta.ts';
import type { KubeObject, Locator, ResourceType } from '../../object/types.ts';
import { toError } from '../../errors.ts';
import type { Trial } from './trial.ts';

/** One write that was not sent. `before` alone is a deletion, `after` alone a creation. */
export interface UnsentWrite {
  before?: KubeObject | undefined;
  after?: KubeObject | undefined;
}

/** An object of the user's files. */
export interface Stated {
  object: KubeObject;
  /** What the cluster would hold once it was applied. Throws if it would be refused. */
  over(type: ResourceType, live: KubeObject | undefined): Promise<KubeObject>;
}

/** A cluster as it would be: reads go to the real one, and writes stay here, where later reads find them. */
export class Overlay implements View, Writer {
  /** Those since the last `takeWrites`. */
  #writes: UnsentWrite[] = [];
  /** A pass turns a failed read into a condition. For a person who asked, it is an error. */
  failedRead: Error | undefined;
  /** The stated objects whose spec differs from the live one's. */
  readonly edited: KubeObject[] = [];
  readonly #read = new Set<Stated>();
  readonly #real: View;
  readonly #stated: ReadonlyMap<string, readonly Stated[]>;
  readonly #trial: Trial | undefined;
  /** `undefined` stands for a deleted object. */
  readonly #held = new Map<string, KubeObject | undefined>();
  #version = 0;

  /** `stated` objects are read as if they had been applied. With `trial`, the API server may refuse a write. */
  constructor(real: View, stated: readonly Stated[] = [], trial?: Trial) {
    this.#real = real;
    this.#stated = Map.groupBy(stated, ({ object }) => `${object.apiVersion} ${object.kind}`);
    this.#trial = trial;
  }

  /** The objects that differ from the real ones. */
  get objects(): KubeObject[] {
    return [...this.#held.values()].filter((object) => object !== undefined);
  }

  /** Whether anything that was stated has been read. */
  get consulted(): boolean {
    return this.#read.size > 0;
  }

  get unread(): Stated[] {
    return [...this.#stated.values()].flat().filter((stated) => !this.#read.has(stated));
  }

  takeWrites(): UnsentWrite[] {
    return this.#writes.splice(0);
  }

  /** Changes an object as someone else would: no write is recorded. */
  suppose<T extends KubeObject>(object: T): T {
    const held = { ...object, metadata: { ...object.metadata, resourceVersion: `preview-${++this.#version}` } };
    this.#held.set(idOf(refOf(held)), held);
    return held;
  }

  async serves(type: ResourceType): Promise<boolean> {
    const defined = this.#held.get(idOf(refTo(CustomResourceDefinition, { name: crdName(type) })));
    const stated = this.#statedOf(type).length > 0;
    return (await this.#guarded(this.#real.serves(type))) || defined !== undefined || stated;
  }

  get<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    return this.#one(type, at, () => this.#real.get(type, at));
  }

  owned<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    return this.#one(type, at, () => this.#real.owned(type, at));
  }

  fetch<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    return this.#one(type, at, () => this.#real.fetch(type, at));
  }

  async list<T extends KubeObject>(watch: Watch<T>, only?: Selection): Promise<T[]> {
    const objects = await this.#many(watch.type, watch, this.#real.list(watch, only));
    return objects.filter((object) => isSelected(object, only));
  }

  fetchAll<T extends KubeObject>(type: ResourceType<T>, scope: Scope = {}): Promise<T[]> {
    return this.#many(type, scope, this.#real.fetchAll(type, scope));
  }

  async create<T extends KubeObject>(type: ResourceType<T>, object: T, options?: WriteOptions): Promise<T> {
    const created = copy({ ...object, metadata: { ...object.metadata, uid: randomUUID(), generation: 1 } });
    if (options?.dryRun) return created;
    await this.#try(type, object, undefined);
    this.#writes.push({ after: created });
    return this.suppose(created);
  }

  async update<T extends KubeObject>(type: ResourceType<T>, object: T, options?: WriteOptions): Promise<T> {
    const before = await this.owned(type, object.metadata);
    const generation = (before?.metadata.generation ?? 0) + Number(!equal(before?.spec, object.spec));
    const after = copy({ ...object, metadata: { ...object.metadata, generation } });
    if (options?.dryRun) return after;
    // The server knows nothing of a version that only this overlay has, and a report is no change to try.
    if (!this.#held.has(idOf(refOf(after))) && !options?.subresource) await this.#try(type, object, before);
    this.#writes.push({ before, after });
    const held = this.suppose(after);
    if (isTerminating(after) && !after.metadata.finalizers?.length) this.#held.set(idOf(refOf(after)), undefined);
    return held;
  }

  patch<T extends KubeObject>(type: ResourceType<T>, live: T, patch: object, options?: WriteOptions): Promise<T> {
    return this.update(type, mergePatch(live, patch) as T, options);
  }

  delete<T extends KubeObject>(_: ResourceType<T>, live: T, options?: WriteOptions): Promise<T | undefined> {
    if (options?.dryRun) return Promise.resolve(undefined);
    this.#writes.push({ before: live });
    if (live.metadata.finalizers?.length) {
      const deletionTimestamp = timestamp(Date.now());
      return Promise.resolve(this.suppose({ ...live, metadata: { deletionTimestamp, ...live.metadata } }));
    }
    this.#held.set(idOf(refOf(live)), undefined);
    return Promise.resolve(undefined);
  }

  #statedOf({ apiVersion, kind }: ResourceType): readonly Stated[] {
    return this.#stated.get(`${apiVersion} ${kind}`) ?? [];
  }

  async #try(type: ResourceType, object: KubeObject, live: KubeObject | undefined): Promise<void> {
    const refusal = await this.#trial?.(type, object, live).catch((error: unknown) => this.#fail(error));
    if (refusal) throw refusal;
  }

  #fail(error: unknown): never {
    this.failedRead ??= toError(error);
    throw error;
  }

  async #guarded<T>(read: Promise<T>): Promise<T> {
    try {
      return await read;
    } catch (error) {
      if (error instanceof ConnectionError || hasCode(error, 401, 403)) this.failedRead ??= error;
      throw error;
    }
  }

  async #one<T extends KubeObject>(
    type: ResourceType<T>,
    at: Locator,
    read: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const id = idOf(refTo(type, at));
    const live = this.#held.has(id) ? undefined : await this.#guarded(read());
    if (this.#held.has(id)) return this.#held.get(id) as T | undefined;
    const stated = this.#statedOf(type).findLast(({ object }) => idOf(refTo(type, object.metadata)) === id);
    if (!stated) return live;
    this.#read.add(stated);
    const applied = await stated.over(type, live).catch((error: unknown) => this.#fail(error));
    if (this.#held.has(id)) return this.#held.get(id) as T | undefined;
    if (live && !equal(live.spec, applied.spec)) this.edited.push(applied);
    return this.suppose(applied as T);
  }

  async #many<T extends KubeObject>(type: ResourceType<T>, scope: Scope, read: Promise<T[]>): Promise<T[]> {
    const live = await this.#guarded(read);
    // A live object may be in the scope by a label that its file does not state.
    const listed = new Set(live.map((object) => idOf(refOf(object))));
    for (const { object } of this.#statedOf(type))
      if (inScope(scope, object) || listed.has(idOf(refTo(type, object.metadata))))
        await this.get(type, object.metadata);
    const ours = this.objects.filter((object): object is T => isType(object, type) && inScope(scope, object));
    return [...live.filter((object) => !this.#held.has(idOf(refOf(object)))), ...ours].sort(byKey);
  }
}
