/** `npm start [-- --once]`: every operator at work on an embedded control plane. */
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { type ControlPlane, startControlPlane } from '@operators/testing';
import { nx } from '../workspace.ts';
import { bringUp, invitation, logTail, type Running } from './demo.ts';
import { OPERATORS } from './operators.ts';

const interruption = new AbortController();
const interrupted = once(interruption.signal, 'abort');
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { once: { type: 'boolean', default: false } } });
  const projects = OPERATORS.map(({ project }) => project).join(',');
  const built = await nx(['run-many', '-t', 'build', `--projects=${projects}`], interruption.signal);
  if (!built) throw new Error('The build failed; see above.');

  console.log('Starting etcd, kube-apiserver and kube-controller-manager on loopback...');
  const plane = await startControlPlane({ nodes: 3 });
  try {
    console.log('The control plane is real. Its pods are simulated: they are reported Ready, but no container runs.');
    await show(plane, values.once);
  } finally {
    await plane.stop();
  }
}

async function show(plane: ControlPlane, exitWhenAvailable: boolean): Promise<void> {
  interruption.signal.throwIfAborted();
  const running = await Promise.race([bringUp(plane, OPERATORS, { say: console.log }), interrupted.then(() => [])]);
  interruption.signal.throwIfAborted();
  if (exitWhenAvailable) {
    console.log('Every operator is Available.');
    return;
  }
  console.log(invitation(plane, running));
  await Promise.race([interrupted, ...running.map(failOnExit)]);
}

async function failOnExit(running: Running): Promise<never> {
  const { code, signal } = await running.process.exited;
  throw new Error(`The ${running.operator.title} operator exited with ${String(code ?? signal)}. ${logTail(running)}`);
}

try {
  await main();
} catch (error) {
  console.error(interruption.signal.aborted ? 'Interrupted.' : (error as Error).message);
  process.exitCode = interruption.signal.aborted ? 130 : 1;
}
