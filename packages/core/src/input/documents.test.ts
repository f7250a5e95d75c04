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
  ['a byte order mark after a separator', '# first\r\n---\r\n\uFEFFkind: A\r\n'],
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
  await expect(parseDocuments('token: *hunter2', 'config')).rejects.toThrow(/^config:1:1: Unresolved alias [^:]*$/);
});

const flow = (levels) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;
const block = (levels) => `${Array.from({ length: levels }, (_, level) => `${' '.repeat(level)}a:`).join('\n')} 1`;

test.each([flow, block])('100 levels are read, and more are refused: %#', async (nested) => {
  expect(await read(nested(100))).toEqual([JSON.parse(flow(100))]);
  for (const levels of [101, 5000])
    await expect(read(nested(levels))).rejects.toThrow(/input\.yaml:\d+:\d+: nests deeper than 100 levels$/);
});

test('aliases cannot get round the limit on nesting', async () => {
  await expect(read('spec: &s {infra: *s}')).rejects.toThrow(/:1:1: an alias lies inside its own anchor$/);
  await expect(read(`a: &a ${flow(60)}\nb: ${flow(60).replace('1', ' *a')}`)).rejects.toThrow('nests deeper');
});

test('a file of 16 MiB is read, and a larger one is refused', async () => {
  const largest = '{"kind": "A"}'.padEnd(16 * 2 ** 20);
  expect(await read(largest)).toEqual([{ kind: 'A' }]);
  await expect(read(`${largest} `)).rejects.toThrow(/input\.yaml: is larger than 16 MiB/);
});

test.each([
  'a: |hunter2',
  'a: !hunter2!secret',
  'a: !hunter2! b',
  'a: "\\Uhunter2x"',
  '%YAML hunter2\n---\na: b',
  'a: !!omap [hunter2: 1, hunter2: 2]',
  '[a]]hunter2',
])('the error for %j does not quote it', async (text) => {
  await expect(parseDocuments(text, 'config')).rejects.toThrow(/^config:\d+:\d+: (?!.*hunter2).*$/);
});

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['the document has more than 500000 YAML tokens', () => `a: [${'1,'.repeat(2e6)}]`],
  ['the file has more than 1000000 YAML tokens', () => `---\na: 1\n${'#\n'.repeat(1e5)}`.repeat(10)],
  ['the file has more than 10000 documents', () => '---\n'.repeat(1e6)],
  ['more than 1000 anchors and aliases', () => '- &a 1\n- *a\n'.repeat(501)],
  ['aliases repeat more than 16 MiB', () => `a0: &a0 x\n${laughs}`],
])('refuses where %s', { timeout: 30_000 }, async (problem, text) => {
  await expect(parseDocuments(text(), 'big')).rejects.toThrow(problem);
});

test('aliases are counted for each document', async () => {
  expect(await parseDocuments(`---\n- &a 1\n${'- *a\n'.repeat(999)}`.repeat(2), 'big')).toEqual(
    Array(2).fill(Array(1000).fill(1)),
  );
});
