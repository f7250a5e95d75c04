import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { requireProgram, SetupError } from '../../bootstrap/programs.mjs';
import { run } from '../images/command.ts';
import { type Image, writeArchive } from '../images/oci.ts';
import { push } from '../images/push.ts';
import { WORKSPACE } from '../workspace.ts';
import { type Provider, show } from './provider.ts';

async function leaveForUser(image: Image): Promise<void> {
  const file = join('dist/e2e', `${image.reference.replace(/^.*\//, '').replace(':', '-')}.tar`);
  await writeArchive(image, join(WORKSPACE, file));
  console.log(`No --registry was given, so the nodes must already have ${file}`);
}

/** A cluster that someone else runs. */
export function givenCluster(kubeconfig: string, { canPush }: { canPush: boolean }): Provider {
  return {
    title: `the cluster of ${kubeconfig}`,
    async check() {
      if (!existsSync(kubeconfig)) throw new SetupError(`--kubeconfig: ${kubeconfig} does not exist.`);
      const args = ['--kubeconfig', kubeconfig, '--request-timeout=20s', 'get', '--raw=/version'];
      await run(await requireProgram('kubectl'), args);
    },
    lend: (use, signal) =>
      use({
        load: canPush ? push : leaveForUser,
        run: (command, env) => show(command, { ...process.env, ...env, KUBECONFIG: kubeconfig }, signal),
      }),
  };
}
