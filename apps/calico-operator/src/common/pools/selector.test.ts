import { expect, test } from 'vitest';
import { isSelector } from './selector.ts';

test.each([
  'all()',
  '!all()',
  'zone == "edge"',
  "topology.kubernetes.io/zone!='a && (b'",
  '!(has(a) || (b in {"x", \'y\'})) && c not in {}',
  'a contains "x" || a starts with "y" || a ends with "z"',
])('%s is a selector', (text) => {
  expect(isSelector(text)).toBe(true);
});

test.each([
  'zone = edge',
  'zone == edge',
  'zone',
  'zone == "edge',
  'has(a) &&',
  'has(a) has(b)',
  '(has(a)',
  'has(a)) && (has(b)',
  'a in {"x" "y"}',
  'a in ("x")',
])('%s is not', (text) => {
  expect(isSelector(text)).toBe(false);
});
