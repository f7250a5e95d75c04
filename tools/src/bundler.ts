import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions, type BuildResult, type Metafile } from 'esbuild';
import { DEFERRABLE, deferred } from './deferred.ts';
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
  // Subcommands that are programs of their own.
  { importer: 'commander/lib/command.js', imports: ['node:child_process'] },
  { importer: 'tar-stream/index.js', imports: ['./extract'] },
  // Logging from a worker thread, or to a buffer.
  { importer: 'pino/pino.js', imports: ['./lib/transport'] },
  { importer: 'pino/lib/tools.js', imports: ['./transport', 'worker_threads'] },
];

const OLD_NODE = 'tools/src/old-node';

const OPTIONS = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20.0',
  format: 'cjs',
  legalComments: 'none',
  metafile: true,
  write: false,
  supported: DEFERRABLE,
} satisfies BuildOptions;

const codeOf = ({ outputFiles }: BuildResult<typeof OPTIONS>): string => outputFiles.map(({ text }) => text).join('');

/** Writes a project's self-contained `main.js` into `dist`. The paths in its `meta.json` start at `workspace`. */
export async function bundle(workspace: string, project: string, dist: string): Promise<void> {
  const firstLines = await Promise.all(
    [`${OLD_NODE}/check.cjs`, 'tools/src/launch.cjs'].map((file) => readFile(join(workspace, file), 'utf8')),
  );
  const polyfills = await build({
    ...OPTIONS,
    absWorkingDir: workspace,
    stdin: {
      contents: "import './language.mjs'; import './built-ins.mjs';",
      resolveDir: join(workspace, OLD_NODE),
    },
  });
  const operator = await build({
    ...OPTIONS,
    absWorkingDir: workspace,
    entryPoints: [join(project, 'src/main.ts')],
    outfile: join(dist, 'main.js'),
    define: { 'import.meta.dirname': '__dirname' },
    plugins: [stripUnused(UNUSED)],
  });
  const metafile: Metafile = {
    inputs: { ...operator.metafile.inputs, ...polyfills.metafile.inputs },
    outputs: { ...operator.metafile.outputs, ...polyfills.metafile.outputs },
  };
  await mkdir(dist, { recursive: true });
  await writeFile(
    join(dist, 'main.js'),
    [
      ...firstLines,
      `if (parseInt(process.versions.node, 10) < 24) ${deferred(codeOf(polyfills))}`,
      deferred(codeOf(operator)),
    ].join(''),
  );
  // The workspace is ESM; the bundle is CommonJS, which starts sooner and needs no loader.
  await writeFile(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
  await writeFile(join(dist, 'meta.json'), JSON.stringify(metafile));
}
