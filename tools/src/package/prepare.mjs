/**
 * npm's `prepare` script, which makes `dist/package` for `npm pack`, `npm publish` and an install from a git URL. It
 * runs on Node 20, on any system, before anything is installed.
 */
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ensureDependencies } from '../../bootstrap/dependencies.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const { env } = process;

/**
 * For a git URL, npm first runs `npm install` in a clone, and up to npm 11 passes `--global` on to it. That replaces the
 * folder that is being installed with a link to the clone, which is then deleted. This puts the folder back.
 */
function undoGlobalLink() {
  const { name } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const folder = join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

async function buildPackage() {
  // npm hands its own flags down, and these are not meant for the workspace's dependencies.
  const flags = { npm_config_global: 'false', npm_config_dry_run: 'false', npm_config_ignore_scripts: 'true' };
  await ensureDependencies(root, { env: { ...env, ...flags }, log: console.error });
  // Node 20 cannot run TypeScript.
  const { build } = await import('esbuild');
  const outfile = join(root, 'node_modules/.cache/package/build.mjs');
  const entryPoints = [join(root, 'tools/src/package/build.ts')];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20.0',
  });
  await (await import(pathToFileURL(outfile))).buildPackage(root);
}

// npm sets the first in its install inside a clone, and the second for a package that it packs or links. Neither is set
// by `npm ci` or `npm install` in a checkout, which need no package.
if (env._PACOTE_NO_PREPARE_) undoGlobalLink();
else if (env.npm_package_resolved) await buildPackage();
