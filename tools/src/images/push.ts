import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireProgram, SetupError } from '../../bootstrap/programs.mjs';
import { run } from './command.ts';
import { type Image, writeFolder } from './oci.ts';

/** A bare name such as `team` is refused, because tools would take it for an account on Docker Hub. */
const REGISTRY = /^(localhost(:\d+)?|[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?|[a-z\d-]+:\d+)(\/[a-z\d]+([._-]+[a-z\d]+)*)*$/;

export function parseRegistry(text: string): string {
  const registry = text.replace(/\/$/, '');
  if (REGISTRY.test(registry) && !registry.startsWith('-')) return registry;
  throw new SetupError(`--registry: "${text}" is not a host and a lower-case path, such as registry.example/team.`);
}

export function parseTag(text: string): string {
  if (/^\w[\w.-]{0,127}$/.test(text)) return text;
  throw new SetupError(`--tag: "${text}" is not up to 128 letters, digits, dots, dashes and underscores.`);
}

/** Pushes an image to the registry in its name, with the credentials of `docker login`. Its digest stays the same. */
export async function push({ layout, reference }: Image): Promise<void> {
  const crane = await requireProgram('crane');
  const folder = await mkdtemp(join(tmpdir(), 'image-'));
  try {
    await writeFolder(layout, folder);
    await run(crane, ['push', folder, reference]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
