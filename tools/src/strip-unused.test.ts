import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { stripUnused } from './strip-unused.ts';

async function bundleWithout(unused) {
  const folder = mkdtempSync(join(tmpdir(), 'strip-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const library = join(folder, 'node_modules/library');
  mkdirSync(library, { recursive: true });
  writeFileSync(join(library, 'index.js'), "require('./heavy'); require('./light');");
  for (const name of ['heavy', 'light']) writeFileSync(join(library, `${name}.js`), `console.log('${name} code');`);
  const { outputFiles } = await build({
    stdin: { contents: "require('library')", resolveDir: folder },
    bundle: true,
    write: false,
    logLevel: 'silent',
    plugins: [stripUnused([unused])],
  });
  return outputFiles[0].text;
}

it('leaves out the listed import alone', async () => {
  const text = await bundleWithout({ importer: 'library/index.js', imports: ['./heavy'] });
  expect(text.match(/\w+ code/g)).toEqual(['light code']);
});

it.each([
  ['one of several imports is gone', 'library/index.js', './renamed'],
  ['the importer has moved', 'library/main.js', './light'],
])('fails the build when %s', async (_, importer, path) => {
  await expect(bundleWithout({ importer, imports: ['./heavy', path] })).rejects.toThrow(
    `no import of "${path}" in ${importer}`,
  );
});
