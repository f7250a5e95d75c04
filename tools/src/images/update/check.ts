import { SetupError } from '../../../bootstrap/programs.mjs';
import { inScratch, run } from '../command.ts';
import { ipv6Fault } from '../ipv6.ts';
import type { Files } from '../layer.ts';
import { writeFolder } from '../oci.ts';
import { enterRoot } from '../root.ts';

/** Runs the Node among an image's files, and returns its version if an operator can work with it. */
export function checkedVersion(files: Files, emulator?: string): Promise<string> {
  return inScratch(async (folder) => {
    await writeFolder(files, folder);
    const root = await enterRoot(folder, emulator);
    const version = (await run(...root.node('--print', 'process.versions.node'), { env: root.env })).trim();
    if (!version.startsWith('24.')) throw new SetupError(`Node ${version} is refused: it is not Node 24.`);
    const fault = await ipv6Fault(root);
    if (fault !== undefined)
      throw new SetupError(
        `Node ${version} is refused: the operator cannot reach a server by its IPv6 address.\n${fault}`,
      );
    return version;
  });
}
