import { requireProgram } from '../../bootstrap/programs.mjs';
import { inScratch, run } from './command.ts';
import { type Image, writeFolder } from './oci.ts';

/** Pushes an image to the registry in its name, with the credentials of `docker login`. Its digest stays the same. */
export async function push({ layout, reference }: Image): Promise<void> {
  const crane = await requireProgram('crane');
  await inScratch(async (folder) => {
    await writeFolder(layout, folder);
    await run(crane, ['push', folder, reference]);
  });
}
