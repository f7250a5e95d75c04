/** `npm run images:update`: pins the newest Node 24 and its libraries, if they pass the checks. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { architecturesOf } from '@operators/core';
import { SetupError } from '../../../bootstrap/programs.mjs';
import { type App, buildBundles, selectApps } from '../apps.ts';
import { inScratch, script } from '../command.ts';
import { appContents } from '../contents.ts';
import { writeWhole } from '../oci.ts';
import { condaContents } from '../runtime/conda.ts';
import pinned from '../runtime/debian.lock.json' with { type: 'json' };
import { debianContents, emulator } from '../runtime/debian.ts';
import type { Contents } from '../runtime/packages.ts';
import { SYSTEM } from '../runtime/runtime.ts';
import { checkedVersion } from './check.ts';
import { newestConda } from './conda.ts';
import { newestDebian } from './debian.ts';

const USAGE = `Usage: npm run images:update -- [options]

  --platform LIST  default: linux/amd64,linux/arm64
  --node VERSION   conda-forge's version for amd64, such as 24.16.0 (default: the newest 24)
  --suite NAME     Debian's suite for arm64 (default: ${pinned.suite})`;

interface Candidate {
  file: string;
  lock: object;
  contents: Contents;
  emulator?: string;
}

async function forAmd64(version = '24'): Promise<Candidate> {
  const lock = await inScratch((scratch) => newestConda(version, scratch));
  return { file: 'conda.lock.json', lock, contents: await condaContents(lock) };
}

async function forArm64(suite = pinned.suite): Promise<Candidate> {
  const lock = await inScratch((scratch) => newestDebian(suite, scratch));
  return { file: 'debian.lock.json', lock, contents: await debianContents(lock), emulator: await emulator(lock) };
}

await script(async () => {
  const { values } = parseArgs({
    options: {
      platform: { type: 'string', default: 'linux/amd64,linux/arm64' },
      node: { type: 'string' },
      suite: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const architectures = architecturesOf(values.platform);
  const other = architectures.find((each) => !['amd64', 'arm64'].includes(each));
  if (other !== undefined) throw new SetupError(`--platform: no Node is pinned for linux/${other}.`);
  if (values.node !== undefined && !(/^24(\.\d+){0,2}$/.test(values.node) && architectures.includes('amd64')))
    throw new SetupError('--node takes a version of Node 24, such as 24.16.0, and is for linux/amd64.');
  if (values.suite !== undefined && !(/^[a-z][a-z-]*$/.test(values.suite) && architectures.includes('arm64')))
    throw new SetupError('--suite takes a suite of Debian, such as sid, and is for linux/arm64.');
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new SetupError('The new Node is run before it is pinned, which needs Linux on amd64.');

  const [app] = selectApps(['cdi']) as [App];
  await buildBundles([app]);
  const { files } = await appContents(app);
  const passed: Candidate[] = [];
  for (const architecture of architectures) {
    const candidate = await (architecture === 'amd64' ? forAmd64(values.node) : forArm64(values.suite));
    const version = await checkedVersion({ ...SYSTEM, ...candidate.contents.files, ...files }, candidate.emulator);
    console.log(`linux/${architecture}: Node ${version} passes`);
    passed.push(candidate);
  }
  for (const { file, lock } of passed) {
    await writeWhole(join(import.meta.dirname, '../runtime', file), `${JSON.stringify(lock, null, 2)}\n`);
    console.log(`wrote ${file}`);
  }
});
