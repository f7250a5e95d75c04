/**
 * Runs before runc creates a container, with runc's arguments. A privileged container, such as calico-node, gets a
 * fresh and writable `/proc` and `/sys`, past the node's read-only mounts. This keeps the host-wide parts read-only,
 * and keeps Felix away from BPF.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOST_WIDE } from './host-wide.ts';

/** The parts of an OCI runtime configuration that matter here. */
interface Config {
  process?: { env?: string[] };
  linux: { readonlyPaths?: string[] };
  mounts: { type?: string; options?: string[] }[];
}

/**
 * Felix's environment outranks its other settings, so no Installation can make it touch the host's BPF programs.
 * It reads the last variable in this very spelling, and the others in any case.
 */
const FELIX = ['FELIX_BPFENABLED=false', 'FELIX_XDPENABLED=false', 'FELIX_DebugSkipCTLBCleanup=true'];
const nameOf = (variable: string): string | undefined => variable.split('=')[0]?.toUpperCase();

const file = join(process.argv[process.argv.indexOf('--bundle') + 1] ?? '', 'config.json');
// A limit may be 2^64 - 1, which a JavaScript number would round past what runc can read.
const { rawJSON } = JSON as unknown as { rawJSON: (text: string) => unknown };
const config = JSON.parse(readFileSync(file, 'utf8'), (_key, value: unknown, context?: { source?: string }) =>
  typeof value === 'number' ? rawJSON(context?.source ?? '') : value,
) as Config;

config.linux.readonlyPaths = [...new Set([...(config.linux.readonlyPaths ?? []), ...HOST_WIDE])];
for (const mount of config.mounts.filter(({ type }) => type === 'sysfs')) {
  mount.options = [...(mount.options ?? []).filter((option) => option !== 'rw' && option !== 'ro'), 'ro'];
}
if (config.process?.env?.some((variable) => variable.startsWith('FELIX_'))) {
  const others = config.process.env.filter((variable) => !FELIX.map(nameOf).includes(nameOf(variable)));
  config.process.env = [...others, ...FELIX];
}
writeFileSync(file, JSON.stringify(config));
