import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergePatch, mergePatchBetween } from '../object/json.ts';
import { applyJsonPatch, parseJsonPatch, PatchError } from './json-patch.ts';
import { strategicMergePatch } from './strategic.ts';

const patched = (document, operations, options) =>
  applyJsonPatch(document, parseJsonPatch(JSON.stringify(operations)), options);

describe('a JSON patch', () => {
  test('edits a copy', () => {
    const document = { list: [1] };
    expect(patched(document, [{ op: 'add', path: '/list/-', value: 2 }])).toEqual({ list: [1, 2] });
    expect(document).toEqual({ list: [1] });
  });

  test('makes parents and overlooks a missing path only when asked', () => {
    const operations = [
      { op: 'add', path: '/a/b', value: 1 },
      { op: 'remove', path: '/c' },
    ];
    expect(() => patched({}, operations)).toThrow(PatchError);
    expect(patched({}, operations, { createParents: true, ignoreMissingRemove: true })).toEqual({ a: { b: 1 } });
  });

  test.each([
    ['{', /not valid JSON/],
    [`${'['.repeat(101)}${']'.repeat(101)}`, /it nests deeper than 100 levels/],
    [`[{"op":"add","path":"${'/a'.repeat(101)}","value":1}]`, /operation 1: path nests deeper than 100 levels/],
    ['{}', /list of operations/],
    ['[{"op":"add","path":"/a","value":1},{"op":"mend"}]', /operation 2/],
  ])('refuses %s', (text, message) => {
    expect(() => parseJsonPatch(text)).toThrow(message);
  });

  test('that fails never quotes the document', () => {
    const failing = () => patched({ key: 'hunter2' }, [{ op: 'replace', path: '/missing/deep', value: 1 }]);
    expect(failing).toThrow(PatchError);
    expect(failing).not.toThrow(/hunter2/);
  });
});

test('a strategic patch merges containers and variables by name', () => {
  const containers = [{ name: 'a', env: [{ name: 'X', value: '1' }] }, { name: 'b' }];
  const patch = {
    containers: [
      { name: 'a', env: [{ name: 'Y', value: '2' }] },
      { name: 'b', $patch: 'delete' },
    ],
  };
  const result = strategicMergePatch({ containers }, patch);
  expect(result.containers).toHaveLength(1);
  expect(new Set(result.containers[0].env)).toEqual(
    new Set([
      { name: 'X', value: '1' },
      { name: 'Y', value: '2' },
    ]),
  );
});

test.each([
  ['JSON', () => patched({ a: 1 }, [{ op: 'add', path: '/__proto__/polluted', value: 1 }], { createParents: true })],
  [
    'JSON, by the constructor,',
    () =>
      patched({ a: 1 }, [{ op: 'add', path: '/constructor/prototype/polluted', value: 1 }], { createParents: true }),
  ],
  ['merge', () => mergePatch({ a: 1 }, JSON.parse('{"__proto__":{"polluted":1}}'))],
  ['strategic', () => strategicMergePatch({ a: 1 }, JSON.parse('{"__proto__":{"polluted":1}}'))],
])('a %s patch that names the prototype changes nothing else', (_, apply) => {
  let result = { a: 1 };
  try {
    result = apply();
  } catch (error) {
    expect(error).toBeInstanceOf(PatchError);
  }
  expect([result.a, result.polluted, {}.polluted]).toEqual([1, undefined, undefined]);
});

test('the merge patch between two objects turns one into the other', async () => {
  const plain = { noNullPrototype: true, maxKeys: 3 };
  const { node } = fc.letrec((tie) => ({
    node: fc.dictionary(
      fc.constantFrom('a', 'b', 'c'),
      fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.nat(2)), tie('node')),
      plain,
    ),
  }));
  await fc.assert(
    fc.property(node, node, (before, after) => {
      expect(mergePatch(before, mergePatchBetween(before, after))).toEqual(after);
    }),
    { seed: 20261225 },
  );
});
