/** Builds an app's self-contained `dist/main.js`. Usage: `node tools/src/bundle.ts apps/<name>-operator`. */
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

const project = process.argv[2];
if (project === undefined) throw new Error('usage: bundle.ts <project folder>');
const dist = join(project, 'dist');

const { metafile } = await build({
  entryPoints: [join(project, 'src/main.ts')],
  outfile: join(dist, 'main.js'),
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node24',
  format: 'cjs',
  legalComments: 'none',
  metafile: true,
  banner: { js: await readFile(join(import.meta.dirname, 'launch.cjs'), 'utf8') },
  plugins: [stripUnused(UNUSED)],
});
await mkdir(dist, { recursive: true });
// The workspace is ESM; the bundle is CommonJS, which starts sooner and needs no loader.
await writeFile(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
await writeFile(join(dist, 'meta.json'), JSON.stringify(metafile));
