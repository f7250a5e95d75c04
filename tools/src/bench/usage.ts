import { readFileSync } from 'node:fs';

/** Linux reports CPU time in hundredths of a second. */
const TICKS_PER_SECOND = 100;

/** What a process uses, as Linux sees it. */
export function usageOf(pid: number): { residentMiB: number; cpuSeconds: number } {
  const kib = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  const [, fields = ''] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(/\) (?=[^)]*$)/);
  const [user, system] = fields.split(' ').slice(11, 13);
  return { residentMiB: Number(kib) / 1024, cpuSeconds: (Number(user) + Number(system)) / TICKS_PER_SECOND };
}
