import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AUDIT_POLICY } from '@operators/testing';
import { parseDocument } from 'yaml';
import { requireProgram, SetupError } from '../../bootstrap/programs.mjs';
import { run } from '../images/command.ts';
import { writeArchive } from '../images/oci.ts';
import { WORKSPACE } from '../workspace.ts';
import { type ClusterOptions, type Provider, show } from './provider.ts';

const ENGINES = ['docker', 'podman', 'nerdctl'];
const LOGS = join(WORKSPACE, '.tools/kind-logs');

/** The committed config leaves the pod network to Calico. Without the real Calico, kind keeps its own. */
export async function kindConfig(ownNetwork: boolean, auditFolder: string, mutatingPolicies = false): Promise<string> {
  const config = parseDocument(await readFile(join(WORKSPACE, 'e2e/kind.yaml'), 'utf8'));
  if (ownNetwork) config.setIn(['networking', 'disableDefaultCNI'], false);
  if (mutatingPolicies) {
    config.set('featureGates', { MutatingAdmissionPolicy: true });
    config.set('runtimeConfig', { 'admissionregistration.k8s.io/v1beta1': 'true' });
  }
  config.setIn(['nodes', 0, 'extraMounts'], [{ hostPath: auditFolder, containerPath: '/audit' }]);
  return config.toString();
}

/** Returns the log's path. The file is made here, since only root could read one that the API server made. */
async function prepareAudit(folder: string): Promise<string> {
  await mkdir(folder);
  await writeFile(join(folder, 'policy.yaml'), JSON.stringify(AUDIT_POLICY));
  await writeFile(join(folder, 'audit.log'), '');
  return join(folder, 'audit.log');
}

export function kindCluster({ ownNetwork, archives, mutatingPolicies }: ClusterOptions): Provider {
  return {
    title: 'kind',
    async check() {
      await Promise.any(ENGINES.map((engine) => run(engine, ['info'], { timeout: 30_000 }))).catch(() => {
        throw new SetupError(
          'kind needs a running Docker, Podman or nerdctl, and none answered.\n' +
            'Without one, use "npm run e2e -- --local" or "npm run e2e -- --kubeconfig FILE"; see docs/e2e.md.',
        );
      });
    },
    async lend(use, signal) {
      const kind = await requireProgram('kind');
      const folder = await mkdtemp(join(tmpdir(), 'kind-'));
      const name = `--name=operators-e2e-${process.pid}`;
      // With a kubeconfig of its own, the user's current context stays as it is.
      const env = { ...process.env, KUBECONFIG: join(folder, 'kubeconfig') };
      try {
        const config = join(folder, 'kind.yaml');
        const auditLog = await prepareAudit(join(folder, 'audit'));
        await writeFile(config, await kindConfig(ownNetwork, join(folder, 'audit'), mutatingPolicies));
        if (!(await show([kind, 'create', 'cluster', name, '--config', config], env, signal))) {
          throw new SetupError('kind could not create the cluster; see above.');
        }
        const load = (archive: string) => run(kind, ['load', 'image-archive', name, archive], { env, signal });
        for (const archive of archives) await load(archive);
        return await use({
          async load(image) {
            const archive = join(folder, 'image.tar');
            await writeArchive(image, archive);
            await load(archive);
          },
          async run(command, more) {
            if (await show(command, { ...env, ...more, E2E_AUDIT_LOG: auditLog }, signal)) return true;
            await show([kind, 'export', 'logs', name, LOGS], env, signal);
            return false;
          },
        });
      } finally {
        await run(kind, ['delete', 'cluster', name], { env }).finally(() => rm(folder, { recursive: true }));
      }
    },
  };
}
