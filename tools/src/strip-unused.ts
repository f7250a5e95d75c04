import { sep } from 'node:path';
import type { Plugin } from 'esbuild';

export interface Unused {
  /** The path of a library's file, below `node_modules`. */
  importer: string;
  /** What that file imports, as it spells them. */
  imports: readonly string[];
}

/**
 * Bundles an empty module in place of each of these imports. One that is never met fails the build: the library has
 * changed, and what was stripped would otherwise come back unnoticed.
 */
export function stripUnused(unused: readonly Unused[]): Plugin {
  return {
    name: 'strip-unused',
    setup(bundler) {
      const all = unused.flatMap(({ importer, imports }) => imports.map((path) => ({ importer, path, met: false })));
      for (const entry of all) {
        const file = `/node_modules/${entry.importer}`.replaceAll('/', sep);
        const filter = new RegExp(`^${entry.path.replaceAll('.', '\\.')}$`);
        bundler.onResolve({ filter }, ({ importer, path }) => {
          if (!importer.endsWith(file)) return undefined;
          entry.met = true;
          return { path, namespace: 'unused' };
        });
      }
      bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
      bundler.onEnd(() => ({
        errors: all
          .filter(({ met }) => !met)
          .map(({ importer, path }) => ({
            text: `nothing to strip: the bundle has no import of "${path}" in ${importer}; update the list of unused parts`,
          })),
      }));
    },
  };
}
