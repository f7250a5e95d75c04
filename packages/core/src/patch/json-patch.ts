import jsonPatch, { type Operation } from 'fast-json-patch';
import { messageOf } from '../errors.ts';
import {
  copy,
  DEEPEST,
  equal,
  field,
  isDeeperThan,
  isList,
  isObject,
  type JsonObject,
  parseJson,
} from '../object/json.ts';

export type JsonPatchOperation = Exclude<Operation, { op: '_get' }>;

/** A patch is malformed, or does not apply. The message never quotes the document. */
export class PatchError extends Error {
  /** A `test` operation did not hold. */
  readonly failedTest: boolean;

  constructor(message: string, failedTest = false) {
    super(message);
    this.failedTest = failedTest;
  }
}

export interface JsonPatchOptions {
  /** `add` makes the objects and lists that lead to its path. */
  createParents?: boolean;
  /** Removing what is not there is no error. */
  ignoreMissingRemove?: boolean;
}

const NEEDS: Record<string, 'value' | 'from' | 'path'> = {
  add: 'value',
  replace: 'value',
  test: 'value',
  move: 'from',
  copy: 'from',
  remove: 'path',
};
/** `copy` can double a document with each operation. */
const MOST_COPIED_BYTES = 1024 * 1024;

const isPointer = (value: unknown): value is string => typeof value === 'string' && value.startsWith('/');

const tooDeep = `nests deeper than ${DEEPEST} levels`;

/** The JSON of a patch of any type. */
export function parsePatchText(text: string): unknown {
  if (isDeeperThan(DEEPEST, text)) throw new PatchError(`it ${tooDeep}`);
  const content = parseJson(text);
  if (content === undefined) throw new PatchError('it is not valid JSON');
  return content;
}

/** The operations of an RFC 6902 patch. */
export function parseJsonPatch(text: string): JsonPatchOperation[] {
  const operations = parsePatchText(text);
  if (!isList(operations)) throw new PatchError('it must be a JSON list of operations');
  for (const [index, operation] of operations.entries()) {
    const fail = (problem: string): PatchError => new PatchError(`operation ${index + 1}: ${problem}`);
    const needed = field(NEEDS, String(field(operation, 'op')));
    if (typeof needed !== 'string') throw fail(`op must be one of ${Object.keys(NEEDS).join(', ')}`);
    const path = field(operation, 'path');
    if (!isPointer(path)) throw fail('path must start with /');
    if (path.split('/').length - 1 > DEEPEST) throw fail(`path ${tooDeep}`);
    if (needed === 'from' ? !isPointer(field(operation, 'from')) : field(operation, needed) === undefined)
      throw fail(`it needs a ${needed}`);
  }
  return operations as JsonPatchOperation[];
}

function child(node: unknown, step: string): unknown {
  return isList(node) ? (/^\d+$/.test(step) ? node[Number(step)] : undefined) : field(node, step);
}

/** Splits a pointer. As in Go's library, a negative index counts from the end of its list. */
function stepsOf(document: unknown, pointer: string, adding: boolean): string[] {
  const steps = pointer.split('/').slice(1).map(jsonPatch.unescapePathComponent);
  if (steps.includes('__proto__')) throw new PatchError('__proto__ is not a field');
  let node = document;
  return steps.map((given, depth) => {
    const past = adding && depth === steps.length - 1 ? 1 : 0;
    const step = isList(node) && /^-\d+$/.test(given) ? String(node.length + Number(given) + past) : given;
    node = child(node, step);
    return step;
  });
}

function createParents(document: unknown, steps: string[]): void {
  let node = document;
  for (const [depth, step] of steps.slice(0, -1).entries()) {
    const made = /^(\d+|-)$/.test(steps[depth + 1] ?? '') ? [] : {};
    if (isList(node) && step === String(node.length)) node.push(made);
    else if (isObject(node) && (field(node, step) ?? null) === null) node[step] = made;
    node = child(node, step);
  }
}

/** Returns how many bytes it copied. Paths are checked here, because the library would follow inherited keys. */
function applyOne(document: JsonObject, operation: JsonPatchOperation, options: JsonPatchOptions): number {
  const inserts = ['add', 'move', 'copy'].includes(operation.op);
  const steps = stepsOf(document, operation.path, inserts);
  const from =
    operation.op === 'move' || operation.op === 'copy' ? stepsOf(document, operation.from, false) : undefined;
  if (operation.op === 'add' && options.createParents) createParents(document, steps);

  const [parent, target, source] = [steps.slice(0, -1), steps, from ?? []].map((path) =>
    path.reduce<unknown>(child, document),
  );
  if (operation.op === 'remove' && target === undefined && options.ignoreMissingRemove) return 0;
  if (operation.op === 'test') {
    if (!equal(target ?? null, operation.value)) throw new PatchError('the value is not the one given', true);
    return 0;
  }
  if (source === undefined) throw new PatchError('there is nothing at "from"');
  if (!inserts && target === undefined) throw new PatchError('there is nothing at that path');
  if (!isObject(parent) && !isList(parent)) throw new PatchError('the parent of that path does not exist');

  const pointer = (path: string[]): string => path.map((step) => `/${jsonPatch.escapePathComponent(step)}`).join('');
  try {
    jsonPatch.applyOperation(
      document,
      { ...copy(operation), path: pointer(steps), ...(from && { from: pointer(from) }) },
      true,
    );
  } catch (error) {
    throw new PatchError(messageOf(error).split('\n')[0] ?? '');
  }
  return operation.op === 'copy' ? JSON.stringify(source).length : 0;
}

/** Applies an RFC 6902 patch to a copy of the document. Throws {@link PatchError}. */
export function applyJsonPatch<T extends object>(
  document: T,
  operations: readonly JsonPatchOperation[],
  options: JsonPatchOptions = {},
): T {
  const patched = copy(document);
  let copied = 0;
  for (const [index, operation] of operations.entries()) {
    try {
      copied += applyOne(patched as JsonObject, operation, options);
      if (copied > MOST_COPIED_BYTES) throw new PatchError('the patch copies more than 1 MiB');
    } catch (error) {
      throw new PatchError(
        `operation ${index + 1} (${operation.op} ${operation.path}): ${messageOf(error)}`,
        error instanceof PatchError && error.failedTest,
      );
    }
  }
  return patched;
}
