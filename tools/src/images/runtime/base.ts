/** `--base`: someone else's Node image as the runtime. */
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { requireProgram, SetupError } from '../../../bootstrap/programs.mjs';
import { inScratch, run } from '../command.ts';
import { NODE } from '../contents.ts';
import { type Layer, layerOf } from '../layer.ts';
import { type Descriptor, pathOf } from '../oci.ts';
import { findNode } from './find-node.ts';
import type { Runtime } from './runtime.ts';

interface Settings {
  architecture: string;
  os: string;
  config?: { Env?: string[] | null; Entrypoint?: string[] | null };
  rootfs: { diff_ids: string[] };
}

const crane = async (...args: string[]): Promise<string> => run(await requireProgram('crane'), args);

/** The base's layers stay as they are, byte for byte, so nodes and registries that have them fetch nothing. */
async function readLayout(folder: string): Promise<{ digest: string; settings: Settings; layers: Layer[] }> {
  const read = async <T>(path: string): Promise<T> => JSON.parse(await readFile(join(folder, path), 'utf8')) as T;
  const [manifest] = (await read<{ manifests: [Descriptor] }>('index.json')).manifests;
  const { config, layers: stored } = await read<{ config: Descriptor; layers: Descriptor[] }>(pathOf(manifest));
  const settings = await read<Settings>(pathOf(config));
  const layers = await Promise.all(
    stored.map(async (layer, index) => ({
      compressed: await readFile(join(folder, pathOf(layer))),
      diffId: settings.rootfs.diff_ids[index] ?? '',
      // Docker's format has another name for the same bytes.
      mediaType: layer.mediaType.startsWith('application/vnd.docker.') ? undefined : layer.mediaType,
    })),
  );
  return { digest: manifest.digest, settings, layers };
}

function checkVersion(version: string | undefined, what: string): void {
  if (version === undefined) console.error(`warning: ${what} does not show its Node's version; it must be Node 24.`);
  else if (!version.startsWith('24.')) throw new SetupError(`${what} has Node ${version}, not 24.`);
  else if (/^24\.1[78]\./.test(version))
    throw new SetupError(`${what} has Node ${version}, which rejects IPv6 addresses in certificates. Use a later one.`);
}

async function baseRuntime(name: string, pinned: string, architecture: string, folder: string): Promise<Runtime> {
  const platform = `linux/${architecture}`;
  const what = `--base: ${name} for ${platform}`;
  await crane('pull', '--platform', platform, '--format=oci', pinned, join(folder, 'layout')).catch(
    (error: unknown) => {
      throw new SetupError(`${what} cannot be pulled. ${(error as Error).message}`);
    },
  );
  const { digest, settings, layers } = await readLayout(join(folder, 'layout'));
  // Where the base is not an index, crane gives it whatever was asked for.
  const actual = `${settings.os}/${settings.architecture}`;
  if (actual !== platform) throw new SetupError(`--base: ${name} is for ${actual}, not ${platform}.`);

  const env = settings.config?.Env ?? [];
  const isPath = (variable: string): boolean => variable.startsWith('PATH=');
  // Upstream's Deployments call our commands by name.
  const path = [...new Set([...(env.find(isPath)?.slice(5).split(':') ?? []), posix.dirname(NODE)])];
  await crane('export', '--platform', platform, pinned, join(folder, 'root.tar'));
  const places = [...(settings.config?.Entrypoint ?? []), ...path.map((each) => posix.join(each, 'node'))];
  const node = await findNode(join(folder, 'root.tar'), places);
  if (!node) throw new SetupError(`${what} has no node as its entrypoint or on its PATH.`);
  checkVersion(node.version, what);

  const link = node.path === NODE ? [] : [await layerOf({ [NODE.slice(1)]: { linkTo: node.path } })];
  const repository = pinned.replace(/@.*/, '');
  const purl = `pkg:oci/${posix.basename(repository)}@${encodeURIComponent(digest)}?arch=${architecture}&repository_url=${repository}`;
  return {
    architecture,
    layers: [...layers, ...link],
    env: [`PATH=${path.join(':')}`, ...env.filter((variable) => !isPath(variable))],
    base: { name, digest },
    components: [{ type: 'container', name: repository, version: digest, purl }],
  };
}

export async function baseRuntimes(name: string, architectures: readonly string[]): Promise<Runtime[]> {
  if (!/^\w[\w.:/@-]*$/.test(name))
    throw new SetupError(`--base: "${name}" is not an image reference, such as registry.example/node:24.`);
  // A tag may move between one platform and the next.
  const pinned = await crane('digest', '--full-ref', name).catch((error: unknown) => {
    throw new SetupError(`--base: ${name} cannot be found. ${(error as Error).message}`);
  });
  const runtimes: Runtime[] = [];
  for (const architecture of architectures)
    runtimes.push(await inScratch((folder) => baseRuntime(name, pinned.trim(), architecture, folder)));
  return runtimes;
}
