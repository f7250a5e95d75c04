import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { flattenLists, parseDocuments, readDocuments } from './documents.ts';

const folder = mkdtempSync(join(tmpdir(), 'documents-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content) {
  const file = join(folder, 'input.yaml');
  writeFileSync(file, content);
  return flattenLists(await readDocuments(file));
}

test.each([
  ['a byte order mark and CRLF', '\uFEFFkind: A\r\n'],
  ['comments and empty documents', '# note\n---\n---\nkind: A # note\n---\n'],
  ['JSON', '{\n\t"kind": "A"\n}'],
  ['a List', 'kind: List\nitems:\n- kind: A\n'],
  ['UTF-16', Buffer.from('\uFEFFkind: A\n', 'utf16le')],
])('reads a file with %s', async (_, content) => {
  expect(await read(content)).toEqual([{ kind: 'A' }]);
});

test('scalars mean what they mean to kubectl', async () => {
  expect(await read('base: &base { a: yes }\nall: { <<: *base, b: 2030-01-01, c: 1:30, d: 0644 }')).toEqual([
    { base: { a: true }, all: { a: true, b: '2030-01-01', c: '1:30', d: 420 } },
  ]);
});

test('an error gives the file and line, and does not quote the text', async () => {
  const error = await read('kind: A\npassword: hunter2\npassword: hunter2\n').catch((thrown) => thrown);
  expect(error.message).toMatch(/input\.yaml:3:1: /);
  expect(error.message).not.toContain('hunter2');
  await expect(readDocuments(folder)).rejects.toThrow('is a folder');
});

test('an error never quotes a secret that reads as an alias', async () => {
  await expect(parseDocuments('token: *hunter2', 'config')).rejects.toThrow(/^config: Unresolved alias [^:]*$/);
});
