import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions, type Metafile } from 'esbuild';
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

const OLD_NODE = 'tools/src/old-node';

/** The lines that turn away a Node that is too old. */
export const NODE_CHECK = `${OLD_NODE}/check.cjs`;

const OPTIONS = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20.0',
  format: 'cjs',
  legalComments: 'none',
  metafile: true,
} satisfies BuildOptions;

/** What an older Node lacks, as one function, which Node 24 skips over. As modules of the bundle it would cost 0.5 MiB. */
async function polyfills(workspace: string): Promise<{ code: string; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    absWorkingDir: workspace,
    stdin: {
      contents: "import './language.mjs'; import './built-ins.mjs';",
      resolveDir: join(workspace, OLD_NODE),
    },
    write: false,
  });
  const body = outputFiles.map(({ text }) => text).join('');
  return { code: `{\nfunction fillIn() {${body}}\nif (parseInt(process.versions.node) < 24) fillIn();\n}`, metafile };
}

/** Writes a project's self-contained `main.js` into `dist`. The paths in its `meta.json` start at `workspace`. */
export async function bundle(workspace: string, project: string, dist: string): Promise<void> {
  const firstLines = await Promise.all(
    ['tools/src/launch.cjs', NODE_CHECK].map((file) => readFile(join(workspace, file), 'utf8')),
  );
  const filled = await polyfills(workspace);
  const { metafile } = await build({
    ...OPTIONS,
    absWorkingDir: workspace,
    entryPoints: [join(project, 'src/main.ts')],
    outfile: join(dist, 'main.js'),
    banner: { js: [...firstLines, filled.code].join('') },
    define: { 'import.meta.dirname': '__dirname' },
    plugins: [stripUnused(UNUSED)],
  });
  Object.assign(metafile.inputs, filled.metafile.inputs);
  Object.assign(metafile.outputs, filled.metafile.outputs);
  await mkdir(dist, { recursive: true });
  // The workspace is ESM; the bundle is CommonJS, which starts sooner and needs no loader.
  await writeFile(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
  await writeFile(join(dist, 'meta.json'), JSON.stringify(metafile));
}
