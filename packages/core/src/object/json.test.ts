import { expect, test } from 'vitest';
import { equal } from './json.ts';

test.for([
  [{ a: [1, { b: null }], c: 'x' }, { c: 'x', a: [1, { b: null }] }, true],
  [{ a: undefined }, {}, true],
  [{ constructor: undefined }, {}, true],
  [Buffer.from('a'), Buffer.from('a'), true],
  [{ a: null }, {}, false],
  [{ a: {} }, { a: null }, false],
  [{ a: 1 }, { a: '1' }, false],
  [{ a: 1 }, { b: 1 }, false],
  [[], {}, false],
  [['a'], { 0: 'a' }, false],
  [[1, 2], [2, 1], false],
  [[1], [1, 2], false],
  [JSON.parse('{"__proto__":{}}'), {}, false],
])('equal(%j, %j) is %s, either way round', ([a, b, expected]) => {
  expect([equal(a, b), equal(b, a)]).toEqual([expected, expected]);
});
