/** Lays a built app's files out as they are in its image, for the Dockerfile. Usage: `stage.ts APP FOLDER`. */
import { SetupError } from '../../bootstrap/programs.mjs';
import { selectApps } from './apps.ts';
import { script } from './command.ts';
import { appContents } from './contents.ts';
import { writeFolder } from './oci.ts';

await script(async () => {
  const [name, folder] = process.argv.slice(2);
  if (name === undefined || folder === undefined) throw new SetupError('Usage: stage.ts APP FOLDER');
  for (const app of selectApps([name])) await writeFolder((await appContents(app)).files, folder);
});
