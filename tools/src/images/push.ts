import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireProgram } from '../../bootstrap/programs.mjs';
import { run } from './command.ts';
import { type Image, writeFolder } from './oci.ts';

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
