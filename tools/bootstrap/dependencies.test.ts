import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { dependenciesAreCurrent } from './dependencies.mjs';

const LOCKED = {
  '': {},
  'node_modules/a': { version: '1.0.0' },
  'node_modules/b': { version: '1.0.0', optional: true },
};

it.each([
  ['matches, bar an optional package', { 'node_modules/a': { version: '1.0.0' } }, true],
  ['has another version', { 'node_modules/a': { version: '0.9.0' } }, false],
  ['lacks a package', {}, false],
  ['has a package too many', { 'node_modules/a': { version: '1.0.0' }, 'node_modules/c': {} }, false],
  ['was never filled', undefined, false],
])('judges a node_modules that %s', (_, installed, current) => {
  const root = mkdtempSync(join(tmpdir(), 'dependencies-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'node_modules'));
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages: LOCKED }));
  if (installed) writeFileSync(join(root, 'node_modules/.package-lock.json'), JSON.stringify({ packages: installed }));
  expect(dependenciesAreCurrent(root)).toBe(current);
});
