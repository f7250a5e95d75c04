import { readFileSync } from 'node:fs';
import { type OperatorProcess, requestLocal } from '@operators/testing';

/** Linux reports CPU time in hundredths of a second. */
const TICKS_PER_SECOND = 100;

/** What a process uses, as Linux sees it. */
export function usageOf(pid: number): { residentMiB: number; peakMiB: number; cpuSeconds: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const mib = (row: string): number => Number(new RegExp(`^${row}:\\s*(\\d+)`, 'm').exec(status)?.[1]) / 1024;
  const [, fields = ''] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(/\) (?=[^)]*$)/);
  const [user, system] = fields.split(' ').slice(11, 13);
  const cpuSeconds = (Number(user) + Number(system)) / TICKS_PER_SECOND;
  return { residentMiB: mib('VmRSS'), peakMiB: mib('VmHWM'), cpuSeconds };
}

/** How many passes it has ended, which is none while it is still starting. */
export async function passesOf({ metricsPort, running }: OperatorProcess): Promise<number> {
  if (!running) throw new Error('The operator has exited.');
  const { body } = await requestLocal(metricsPort, '/metrics').catch(() => ({ body: '' }));
  const counts = [...body.matchAll(/^controller_runtime_reconcile_total\{.*\} (\d+)$/gm)];
  return counts.reduce((sum, [, count]) => sum + Number(count), 0);
}
