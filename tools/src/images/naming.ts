/** `--registry`, `--tag` and `--platform`, which describe an operator's image wherever a command takes them. */
import { architecturesOf } from '@operators/core';
import { SetupError } from '../../bootstrap/programs.mjs';
import type { App, Defaults } from './apps.ts';

export interface Naming {
  registry?: string;
  tag?: string;
  /** Such as `linux/amd64,linux/arm64`. */
  platform?: string;
}

export const DEFAULT_PLATFORM = 'linux/amd64';

/** For `parseArgs`. Images and charts share the default platform, so that a chart fits its image untold. */
export const NAMING_OPTIONS = {
  registry: { type: 'string' },
  tag: { type: 'string' },
  platform: { type: 'string', default: DEFAULT_PLATFORM },
} as const;

/** What tells `manifests` the platform. */
export const platformArgs = ({ platform }: Naming): string[] =>
  platform === undefined ? [] : ['--platform', platform];

/** A bare name such as `team` is refused, because tools would take it for an account on Docker Hub. */
const REGISTRY = /^(localhost(:\d+)?|[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?|[a-z\d-]+:\d+)(\/[a-z\d]+([._-]+[a-z\d]+)*)*$/;
const TAG = /^\w[\w.-]{0,127}$/;

export function parseNaming({ registry: given, tag, platform }: Naming): Naming {
  const registry = given?.replace(/\/$/, '');
  if (registry !== undefined && (!REGISTRY.test(registry) || registry.startsWith('-')))
    throw new SetupError(
      `--registry: "${given ?? ''}" is not a host and a lower-case path, such as registry.example/team.`,
    );
  if (tag !== undefined && !TAG.test(tag))
    throw new SetupError(`--tag: "${tag}" is not up to 128 letters, digits, dots, dashes and underscores.`);
  if (platform !== undefined) architecturesOf(platform);
  return { registry, tag, platform };
}

/** What the flags leave open is as in the app's own manifests. */
export function imageName(
  app: App,
  defaults: Defaults,
  { registry, tag }: Naming,
): { repository: string; tag: string } {
  return {
    repository: registry === undefined ? defaults.repository : `${registry}/${app.name}`,
    tag: tag ?? defaults.tag,
  };
}
