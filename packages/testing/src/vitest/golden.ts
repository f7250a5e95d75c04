/** Golden files: what a built operator prints. `npm run golden` rewrites them. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

export interface GoldenCase {
  args: string[];
  /** Files of `test/golden/inputs`, without `.yaml`. They reach the command as one stream, through `-f -`. */
  inputs?: string[];
  /** From the app's folder. Default: `test/golden`, where no operator finds anything to read. */
  cwd?: string;
  /** Leaves out the CRDs, which are long, where another case holds them already. */
  withoutCrds?: boolean;
  /** Keeps only these kinds, where the others are as in another case. */
  kinds?: string[];
}

function isKept(document: string, { withoutCrds, kinds }: GoldenCase): boolean {
  const kind = /^kind: (.*)$/m.exec(document)?.[1] ?? '';
  return kinds?.includes(kind) ?? !(withoutCrds && kind === 'CustomResourceDefinition');
}

/** Adds a test for each case, which compares the output of the app's bundle with `test/golden/<name>.yaml`. */
export function testGoldenFiles(app: URL, cases: Record<string, GoldenCase>): void {
  const golden = join(fileURLToPath(app), 'test/golden');
  const read = (name: string): string => readFileSync(join(golden, 'inputs', `${name}.yaml`), 'utf8');

  test.for(Object.entries(cases))('prints golden/%s.yaml', async ([name, options]) => {
    const { args, inputs, cwd } = options;
    const bundle = fileURLToPath(new URL('dist/main.js', app));
    const { status, stdout, stderr } = spawnSync(process.execPath, [bundle, ...args, ...(inputs ? ['-f', '-'] : [])], {
      cwd: cwd === undefined ? golden : new URL(cwd, app),
      env: {},
      input: inputs?.map(read).join('---\n'),
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const documents = stdout.split(/^(?=---$)/m).filter((document) => isKept(document, options));
    await expect(documents.join('')).toMatchFileSnapshot(join(golden, `${name}.yaml`));
  });
}
