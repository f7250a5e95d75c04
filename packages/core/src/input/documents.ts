import { readFileSync } from 'node:fs';
import { messageOf, UsageError } from '../errors.ts';
import { field, isList, parseJson } from '../object/json.ts';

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

/** The documents in a YAML or JSON text, without the empty ones. Errors give the line, and never quote it. */
export async function parseDocuments(text: string, file: string): Promise<unknown[]> {
  const json = parseJson(text);
  if (json !== undefined) return json === null ? [] : [json];

  const { LineCounter, parseAllDocuments } = await import('yaml');
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    prettyErrors: false,
    // As kubectl reads it: `yes` is a boolean, while dates and `1:30` stay text.
    version: '1.1',
    customTags: (tags) =>
      tags.filter((tag) => typeof tag === 'string' || !(tag.format === 'TIME' || tag.tag.endsWith(':timestamp'))),
    logLevel: 'silent',
  });
  return documents.flatMap((document) => {
    const [error] = document.errors;
    if (error) {
      const { line, col } = lineCounter.linePos(error.pos[0]);
      throw new UsageError(`${file}:${line}:${col}: ${error.message}`);
    }
    try {
      const value: unknown = document.toJS();
      return value === null ? [] : [value];
    } catch (cause) {
      // An unquoted secret that begins with `*` reads as an alias, whose name ends the message.
      throw new UsageError(`${file}: ${messageOf(cause).replace(/\): .*$/s, ')')}`);
    }
  });
}

/** As {@link parseDocuments}, from a file; `-` is standard input. */
export async function readDocuments(file: string): Promise<unknown[]> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file === '-' ? 0 : file);
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: 'no such file',
      EISDIR: 'is a folder, not a file',
      EACCES: 'permission denied',
    };
    throw new UsageError(`${file}: ${causes[String(field(error, 'code'))] ?? messageOf(error)}`);
  }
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
