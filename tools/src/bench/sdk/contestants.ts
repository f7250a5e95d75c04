/** The programs that can play the App operator: ours, and any other that takes the same command line. */
import { execFile } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { promisify } from 'node:util';
import { type ControlPlane, freePort, type InstalledOperator, type OperatorProcess } from '@operators/testing';
import { WORKSPACE } from '../../workspace.ts';

export interface Contestant {
  title: string;
  start(plane: ControlPlane, installed: InstalledOperator): Promise<OperatorProcess>;
}

const PROJECT = 'tools/src/bench/sdk/app-operator';
export const BUNDLE: string = `${PROJECT}/dist/main.js`;

export async function buildOurs(): Promise<Contestant> {
  await promisify(execFile)(process.execPath, ['tools/src/bundle.ts', PROJECT], { cwd: WORKSPACE });
  // The default rate would set the pace of an install, and controller-runtime has none.
  return { title: 'Ours', start: (_, installed) => installed.start({ args: ['--kube-api-qps', '10000'] }) };
}

export function peer(program: string): Contestant {
  return {
    title: basename(program),
    async start(plane, { kubeconfig }) {
      const [metricsPort, healthPort] = await Promise.all([freePort(), freePort()]);
      const args = ['run', '--metrics-bind-address', `127.0.0.1:${metricsPort}`];
      args.push('--health-probe-bind-address', `127.0.0.1:${healthPort}`);
      const daemon = await plane.sandbox.start('peer', resolve(program), args, { env: { KUBECONFIG: kubeconfig } });
      return Object.assign(daemon, { metricsPort, healthPort });
    },
  };
}
