import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { stripUnused, type Unused } from './strip-unused.ts';

/** Parts of libraries that the SDK never calls, by the file that imports them. Loading them costs resident memory. */
const UNUSED: readonly Unused[] = [
  // The generated API classes and their transport, about 20 MiB, and a second YAML parser. Only auth providers are used.
  {
    importer: '@kubernetes/client-node/dist/config.js',
    imports: ['undici', 'socks', 'socks-proxy-agent', 'hpagent', './gen/index.js', './middleware.js', 'js-yaml'],
  },
  { importer: '@kubernetes/client-node/dist/exec_credential_policy.js', imports: ['js-yaml'] },
  {
    importer: 'prom-client/index.js',
    imports: ['./lib/cluster', './lib/pushgateway', './lib/defaultMetrics', './lib/summary'],
  },
  { importer: 'tar-stream/index.js', imports: ['./extract'] },
  // Logging from a worker thread.
  { importer: 'pino/pino.js', imports: ['./lib/transport'] },
  { importer: 'pino/lib/tools.js', imports: ['./transport'] },
];

/** The lines that turn away a Node that is too old. */
export const NODE_CHECK = 'tools/src/old-node/check.cjs';

/** Writes a project's self-contained `main.js` into `dist`. The paths in its `meta.json` start at `workspace`. */
export async function bundle(workspace: string, project: string, dist: string): Promise<void> {
  const firstLines = await Promise.all(
    ['tools/src/launch.cjs', NODE_CHECK].map((file) => readFile(join(workspace, file), 'utf8')),
  );
  const { metafile } = await build({
    absWorkingDir: workspace,
    entryPoints: [join(project, 'src/main.ts')],
    outfile: join(dist, 'main.js'),
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20.0',
    format: 'cjs',
    legalComments: 'none',
    metafile: true,
    banner: { js: firstLines.join('') },
    inject: ['./tools/src/old-node/load.cjs'],
    define: { 'import.meta.dirname': '__dirname' },
    plugins: [stripUnused(UNUSED)],
  });
  await mkdir(dist, { recursive: true });
  // The workspace is ESM; the bundle is CommonJS, which starts sooner and needs no loader.
  await writeFile(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
  await writeFile(join(dist, 'meta.json'), JSON.stringify(metafile));
}
