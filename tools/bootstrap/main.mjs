/**
 * Gets the toolchain ready, then runs a command with it on PATH. This folder runs on Node 20 with nothing installed.
 *
 * Usage: node tools/bootstrap/main.mjs [--control-plane] [--with program,...] [command [argument...]]
 */
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CONTROL_PLANE, NODE, packagesWith } from './catalog.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { SetupError } from './system.mjs';
import { ensurePrograms } from './toolchain.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const log = (message) => console.error(`setup: ${message}`);

async function prepare(packages) {
  if (process.platform === 'win32') throw new SetupError('Windows is not supported; use WSL.');
  const bin = await ensurePrograms(packages, { toolsDir: join(root, '.tools'), env: process.env, log });
  const env = { ...process.env, PATH: [bin, join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  await ensureDependencies(root, { env, log });
  return env;
}

function handOver(command, args, env) {
  const child = spawn(command, args, { cwd: root, env, stdio: 'inherit' });
  // We stay until the command has cleaned up, so the prompt returns only when everything is gone.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('error', (error) => {
    log(`cannot run ${command}: ${error.message}`);
    process.exit(127);
  });
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

/** Takes the leading options off `argv`. */
function wantedPackages(argv) {
  const packages = [NODE];
  while (['--control-plane', '--with'].includes(argv[0])) {
    packages.push(...(argv.shift() === '--with' ? packagesWith((argv.shift() ?? '').split(',')) : CONTROL_PLANE));
  }
  return packages;
}

try {
  const argv = process.argv.slice(2);
  const env = await prepare(wantedPackages(argv));
  const [command, ...args] = argv;
  if (command === undefined) log('ready; the programs are in .tools/bin');
  else handOver(command, args, env);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  log(error.message);
  process.exitCode = 1;
}
