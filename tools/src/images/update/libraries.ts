import { run } from '../command.ts';

/** The names of all the shared libraries that a program loads, sorted. `locate` gives the file of one. */
export async function librariesOf(program: string, locate: (name: string) => string): Promise<string[]> {
  const names = new Set<string>();
  const files = [program];
  for (const file of files) {
    const section = await run('readelf', ['--dynamic', file], { env: { ...process.env, LC_ALL: 'C' } });
    for (const [, name = ''] of section.matchAll(/\(NEEDED\).*\[(.+)\]/g)) {
      if (!names.has(name)) files.push(locate(name));
      names.add(name);
    }
  }
  return [...names].sort();
}

/** Deals the wanted files out to the packages that hold them, and drops the packages that hold none. */
export function withFiles<P extends { name: string }>(
  packages: readonly P[],
  wanted: Record<string, string>,
  holds: (pkg: P, source: string) => boolean,
): { pkg: P; files: Record<string, string> }[] {
  const entries = Object.entries(wanted);
  const orphan = entries.find(([, source]) => !packages.some((pkg) => holds(pkg, source)));
  if (orphan) throw new Error(`No package holds ${orphan[1]}.`);
  return packages
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((pkg) => ({ pkg, files: Object.fromEntries(entries.filter(([, source]) => holds(pkg, source))) }))
    .filter(({ files }) => Object.keys(files).length > 0);
}
