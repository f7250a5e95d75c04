import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const released = readFileSync(join(import.meta.dirname, 'released-names.txt'), 'utf8').match(/^\w.*$/gm);
const indexOf = (name) => join(import.meta.dirname, '../..', name, 'src/index.ts');

/** As lines of `released-names.txt`. Only the compiler can see the types. */
function exportsOf(name) {
  const program = ts.createProgram([indexOf(name)], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(indexOf(name)));
  return checker.getExportsOfModule(module).map((symbol) => symbol.name);
}

test.each(['core', 'apis'])('%s still exports every name that it has released', async (name) => {
  const values = Object.keys(await import(indexOf(name)));
  const now = [...values.map((one) => `${name} value ${one}`), ...exportsOf(name).map((one) => `${name} type ${one}`)];
  const promised = released.filter((line) => line.startsWith(name));
  expect(promised).not.toEqual([]);
  expect(promised.filter((line) => !now.includes(line))).toEqual([]);
});

test('a name becomes public only by being listed', () => {
  expect(readFileSync(indexOf('core'), 'utf8').match(/^export (type )?\*.*$/gm)).toEqual([
    "export * from './deprecated.ts';",
  ]);
});
