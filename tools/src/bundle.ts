/** Builds an app's self-contained `dist/main.js`. Usage: `node tools/src/bundle.ts apps/<name>-operator`. */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** Parts of libraries that the SDK never calls, by the file that imports them. Loading them costs resident memory. */
const UNUSED: readonly { importer: RegExp; imports: RegExp }[] = [
  // The generated API classes and their transport, about 20 MiB. Only kubeconfig credentials are used.
  {
    importer: /client-node[\\/]dist[\\/]config\.js$/,
    imports: /^(undici|socks|socks-proxy-agent|hpagent|\.\/gen\/index\.js|\.\/middleware\.js)$/,
  },
  { importer: /prom-client[\\/]index\.js$/, imports: /^\.\/lib\/(cluster|pushgateway|defaultMetrics|summary)$/ },
  // Logging from a worker thread.
  { importer: /pino[\\/](pino|lib[\\/]tools)\.js$/, imports: /^\.\/(lib\/)?transport$/ },
];

const withoutUnused: Plugin = {
  name: 'without-unused',
  setup(bundler) {
    for (const { importer, imports } of UNUSED) {
      bundler.onResolve({ filter: imports }, (found) =>
        importer.test(found.importer) ? { path: found.path, namespace: 'unused' } : undefined,
      );
    }
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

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
  plugins: [withoutUnused],
});
await mkdir(dist, { recursive: true });
// The workspace is ESM; the bundle is CommonJS, which starts sooner and needs no loader.
await writeFile(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
await writeFile(join(dist, 'meta.json'), JSON.stringify(metafile));
