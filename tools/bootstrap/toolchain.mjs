import { existsSync } from 'node:fs';
import { mkdir, realpath, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { namesOf } from './catalog.mjs';
import { installDownload } from './download.mjs';
import { isExecutable, onPath, runStep, SetupError, versionOf } from './system.mjs';

/** Written last, so an interrupted installation is never taken for a whole one. */
const COMPLETE = '.complete';

/**
 * Finds or installs every program of the packages, links them into one folder and returns that folder. The order is
 * `KUBEBUILDER_ASSETS`, PATH, an earlier installation, conda-forge, the makers' download.
 *
 * @param {import('./catalog.mjs').Package[]} packages
 * @param {{ toolsDir: string, env: Record<string, string | undefined>, log: (message: string) => void }} context
 */
export async function ensurePrograms(packages, context) {
  const assets = context.env.KUBEBUILDER_ASSETS;
  if (assets && !existsSync(assets)) throw new SetupError(`KUBEBUILDER_ASSETS names ${assets}, which does not exist.`);
  const bin = join(context.toolsDir, 'bin');
  await mkdir(bin, { recursive: true });

  const failures = [];
  for (const pkg of packages) {
    const prefix = join(context.toolsDir, 'packages', pkg.name);
    const findAll = () => Promise.all(pkg.programs.map((program) => find(program, pkg, prefix, context)));
    let paths = await findAll();
    if (paths.includes(undefined)) {
      const reasons = await install(pkg, prefix, context);
      if (reasons) {
        failures.push({ pkg, reasons });
        continue;
      }
      paths = await findAll();
    }
    await Promise.all(namesOf(pkg).map((name, index) => link(paths[index], join(bin, name))));
  }
  if (failures.length > 0) throw new SetupError(explain(failures));
  return bin;
}

async function find(program, pkg, prefix, { env, toolsDir }) {
  // A setting is a person's own choice, so any version goes.
  const chosen = env.KUBEBUILDER_ASSETS && resolve(env.KUBEBUILDER_ASSETS, program);
  if (chosen && isExecutable(chosen)) return chosen;
  const candidates = onPath(program, env).filter((path) => dirname(path) !== join(toolsDir, 'bin'));
  if (existsSync(join(prefix, COMPLETE))) candidates.push(join(prefix, 'bin', program));
  for (const path of candidates) if (await suits(path, pkg)) return path;
  return undefined;
}

async function suits(path, { accepts, versionArgs = ['--version'] }) {
  const version = await versionOf(path, versionArgs);
  return version !== undefined && accepts(...version);
}

/** Returns nothing once a source has worked, or else why each one did not. */
async function install(pkg, prefix, context) {
  const reasons = ['PATH: no such version found'];
  for (const [source, installFrom] of Object.entries({ 'conda-forge': fromConda, download: fromMakers })) {
    await rm(prefix, { recursive: true, force: true });
    try {
      await installFrom(pkg, prefix, context);
      for (const program of pkg.programs) {
        if (!(await suits(join(prefix, 'bin', program), pkg))) throw new Error(`its ${program} is not usable here`);
      }
      await writeFile(join(prefix, COMPLETE), '');
      return undefined;
    } catch (error) {
      reasons.push(`${source}: ${error.message}`);
    }
  }
  await rm(prefix, { recursive: true, force: true });
  return reasons;
}

async function fromConda(pkg, prefix, { env, log }) {
  if (!pkg.conda) throw new Error('no package has it');
  const [conda] = ['micromamba', 'mamba', 'conda'].flatMap((name) => onPath(name, env));
  if (!conda) throw new Error('no micromamba, mamba or conda on PATH');
  log(`installing ${pkg.conda} from conda-forge`);
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    pkg.conda,
  ];
  await runStep(conda, args, { env, log });
}

async function fromMakers(pkg, prefix, context) {
  const downloads = pkg.downloads({ os: process.platform, arch: process.arch });
  if (downloads.length === 0) throw new Error(`none is published for ${process.platform}`);
  for (const download of downloads) {
    context.log(`downloading ${download.program}`);
    await installDownload(download, prefix, context);
  }
}

/** Replaces the link in one step, as another command may be using it. */
async function link(target, path) {
  // What is on PATH may lead through this very link, and would then become a loop.
  if ((await realpath(target)) === (await realpath(path).catch(() => ''))) return;
  const draft = `${path}.${process.pid}`;
  await symlink(target, draft);
  await rename(draft, path);
}

function explain(failures) {
  const details = failures.flatMap(({ pkg, reasons }) => [
    `  ${pkg.title}`,
    ...reasons.map((reason) => `    ${reason.replaceAll('\n', '\n      ')}`),
  ]);
  return [
    'these programs could be neither found nor installed:',
    ...details,
    'Put them on PATH, or install micromamba (https://mamba.readthedocs.io), and run the command again.',
  ].join('\n');
}
