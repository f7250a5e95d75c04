import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { DEFERRABLE, deferred } from './deferred.ts';

function run(source) {
  const module = {};
  const scope = {
    require: createRequire(import.meta.url),
    module,
    exports: {},
    __filename: '/a/b.js',
    __dirname: '/a',
  };
  compileFunction(source, Object.keys(scope))(...Object.values(scope));
  return module.exports;
}

test('code runs as a module would, whatever its texts hold', async () => {
  const source = "module.exports = [`*/\\n${__dirname}\u2028`, /a*/.source, import('node:path')];";
  const [text, pattern, path] = run(deferred(transformSync(source, { minify: true, supported: DEFERRABLE }).code));
  expect([text, pattern, (await path).basename('/a/b')]).toEqual(['*/\n/a\u2028', 'a*', 'b']);
});

test('code is not parsed before it is reached', () => {
  expect(run(`module.exports = 'left'; return; ${deferred('no syntax at all')}`)).toBe('left');
  expect(() => run(deferred('no syntax at all'))).toThrow(SyntaxError);
});

test.for(['\n', '\r', '\u2028'])('code with the line break %j is refused', (lineBreak) => {
  expect(() => deferred(`a();${lineBreak}b();`)).toThrow('not one line');
});
