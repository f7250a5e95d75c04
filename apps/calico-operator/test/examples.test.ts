import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseObjects } from '@operators/testing';
import { expect, test } from 'vitest';

test('every example states the variant, without which the Go operator deletes Goldmane and Whisker', () => {
  const files = globSync(join(import.meta.dirname, '../examples/*.yaml'));
  const objects = files.flatMap((file) => parseObjects(readFileSync(file, 'utf8')));
  const variants = objects.filter(({ kind }) => kind === 'Installation').map(({ spec }) => spec.variant);
  expect(new Set(variants)).toEqual(new Set(['Calico']));
});
