import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { environmentOf, findProgram, parseObjects, WORKSPACE } from '@operators/testing';
import { afterAll, beforeAll } from 'vitest';

const run = (program, args, options = {}) => promisify(execFile)(program, args, { maxBuffer: 2 ** 28, ...options });

export const bundleOf = (app) => join(WORKSPACE, 'apps', app, 'dist/main.js');

/** Makes the charts for a test file, with `npm run charts`' own arguments. */
export function useCharts(...args) {
  const dir = mkdtempSync(join(tmpdir(), 'charts-'));
  let files = 0;
  beforeAll(() =>
    run(process.execPath, [join(WORKSPACE, 'tools/src/charts/main.ts'), '--no-build', '--out', dir, ...args]),
  );
  afterAll(() => rmSync(dir, { recursive: true }));

  const path = (name) => join(dir, name);
  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content));
    return path(name);
  }
  /** An object among the arguments is a values file. A failure carries what Helm printed. */
  async function helm(kubeconfig, ...words) {
    const all = words.flatMap((word) => (typeof word === 'string' ? word : ['-f', write(`${files++}.json`, word)]));
    return (await run(findProgram('helm'), all, { env: { HOME: dir, KUBECONFIG: kubeconfig } })).stdout;
  }
  const text = (app, ...words) => helm(write('no-cluster', ''), 'template', path(app), '-n', 'ops', ...words);
  return { path, write, helm, text, render: async (app, ...words) => parseObjects(await text(app, ...words)) };
}

/** Runs the bundle as a pod would, under its service account, since the control plane runs no container. */
async function runPod(plane, app, { metadata, spec }, extra = []) {
  const [{ args = [] }] = spec.containers;
  const KUBECONFIG = await plane.kubeconfigFor(metadata.namespace, spec.serviceAccountName);
  return plane.sandbox.start(metadata.name, process.execPath, [bundleOf(app), ...args, ...extra], {
    env: { ...environmentOf({ metadata, spec }), KUBECONFIG },
  });
}

/** Runs the newest pod of a Deployment, once there is one. */
export async function runDeployment(plane, app, namespace, name, extra = []) {
  for (;;) {
    const pods = await plane.api.list(`/api/v1/namespaces/${namespace}/pods?labelSelector=name%3D${name}`);
    const [pod] = pods
      .filter(({ metadata }) => !metadata.deletionTimestamp)
      .sort((a, b) => b.metadata.creationTimestamp.localeCompare(a.metadata.creationTimestamp));
    const ports = ['--metrics-bind-address=0', '--health-probe-bind-address=0'];
    if (pod) return runPod(plane, app, pod, [...ports, ...extra]);
    await delay(200);
  }
}

/** Runs the pods of hooks' Jobs for as long as `work` takes, and gives its outcome with their logs. */
export async function withJobs(plane, app, namespace, work) {
  const outcome = { jobs: [] };
  let isDone = false;
  const ended = work
    .then(
      (output) => (outcome.output = output),
      (error) => (outcome.error = error.message),
    )
    .finally(() => (isDone = true));
  const path = `/api/v1/namespaces/${namespace}/pods?labelSelector=job-name`;
  const seen = new Set();
  while (!isDone) {
    for (const pod of await plane.api.list(path)) {
      if (seen.has(pod.metadata.uid) || ['Failed', 'Succeeded'].includes(pod.status.phase)) continue;
      seen.add(pod.metadata.uid);
      const job = await runPod(plane, app, pod);
      const { code } = await job.exited;
      outcome.jobs.push({ name: pod.metadata.labels['job-name'], code, logs: job.logs() });
      plane.kubelet.fail(({ metadata }) => metadata.uid === pod.metadata.uid, code === 0 ? 'Succeeded' : 'Failed');
    }
    await Promise.race([ended, delay(200)]);
  }
  return outcome;
}
