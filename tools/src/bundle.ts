/** Builds an app's self-contained `dist/main.js`. Usage: `node tools/src/bundle.ts apps/<name>-operator`. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/**
 * The SDK uses the Kubernetes client for kubeconfig files and credentials alone. These imports serve its generated
 * API classes and their transport, and loading them would cost about 20 MiB of resident memory.
 */
const UNUSED_BY_KUBECONFIG = /^(undici|socks|socks-proxy-agent|hpagent|\.\/gen\/index\.js|\.\/middleware\.js)$/;

const kubeconfigOnly: Plugin = {
  name: 'kubeconfig-only',
  setup(bundler) {
    bundler.onResolve({ filter: UNUSED_BY_KUBECONFIG }, ({ importer, path }) =>
      /client-node[\\/]dist[\\/]config\.js$/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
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
  plugins: [kubeconfigOnly],
});
await mkdir(dist, { recursive: true });
// The workspace is ESM; the bundle is CommonJS, which starts sooner and needs no loader.
await writeFile(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
await writeFile(join(dist, 'meta.json'), JSON.stringify(metafile));
