import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf, UsageError } from '../errors.ts';
import { DEEPEST, field, isDeeperThan, isList, parseJson } from '../object/json.ts';

const MOST_BYTES = 16 * 2 ** 20;

/** Windows tools save UTF-16, with or without a byte order mark; the first character is ASCII either way. */
function decode(bytes: Buffer, file: string): string {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  try {
    return new TextDecoder(little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${file}: not UTF-8 or UTF-16 text; save it as UTF-8`);
  }
}

/** Files that are joined with `---` keep their byte order marks, which YAML allows. */
const withoutInnerMarks = (text: string): string => text.replace(/(?<=^---[ \t]*\r?\n)\uFEFF/gm, '');

/** The documents in a YAML or JSON text, without the empty ones. Errors give the line, and never quote it. */
export async function parseDocuments(text: string, file: string): Promise<unknown[]> {
  // What is too deep as JSON is left to the YAML parser, which stops at the limit and knows the line.
  const json = isDeeperThan(DEEPEST, text) ? undefined : parseJson(text);
  const documents = json === undefined ? (await import('./yaml.ts')).parseYaml(withoutInnerMarks(text), file) : [json];
  return documents.filter((document) => document !== null);
}

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
};

export function unreadable(file: string, error: unknown): UsageError {
  return new UsageError(`${file}: ${CAUSES[String(field(error, 'code'))] ?? messageOf(error)}`);
}

/** As {@link parseDocuments}, from a file; `-` is standard input. */
export async function readDocuments(file: string): Promise<unknown[]> {
  // One byte past the limit is enough to tell, and a pipe may never end.
  const stream = createReadStream(file, { end: MOST_BYTES, ...(file === '-' && { fd: 0, autoClose: false }) });
  const bytes = await buffer(stream).catch((error: unknown) => Promise.reject(unreadable(file, error)));
  if (bytes.length > MOST_BYTES) throw new UsageError(`${file}: is larger than ${MOST_BYTES / 2 ** 20} MiB; split it`);
  return parseDocuments(decode(bytes, file), file);
}

/** Opens each `List` and JSON array among the documents. */
export function flattenLists(documents: readonly unknown[]): unknown[] {
  return documents.flatMap((document) => {
    const kind = field(document, 'kind');
    const items = typeof kind === 'string' && kind.endsWith('List') ? field(document, 'items') : document;
    return isList(items) ? flattenLists(items) : [document];
  });
}
