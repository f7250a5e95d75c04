/** The directions that imports may take. `npm run lint` checks them with dependency-cruiser, type imports included. */

/** In each list, a part may import only the parts after it. Each row of the first is a layer of docs/architecture.md. */
const CORE = [
  ['(index|deprecated)\\.ts'],
  ['cli/'],
  ['webhooks/', 'runtime/', 'server/', 'leader/', 'manifests/'],
  ['lifecycle/', 'rollout/', 'certificates/', 'crd/'],
  ['controller/', 'status/', 'apply/', 'merge/', 'queue/'],
  ['cache/', 'client/'],
  ['patch/', 'input/', 'telemetry/', 'time/', 'object/', 'errors\\.ts'],
].flat();
const APP = [
  'main\\.ts',
  'operator\\.ts',
  'install/',
  'webhook/',
  'controllers/[^/]+/',
  'common/',
  'api/',
  'config\\.ts',
  '(names|release)\\.ts',
  'programs\\.ts',
];

function layers(root, parts) {
  const anyOf = (some) => `^${root}/src/(${some.join('|')})`;
  return [
    ...parts.slice(1).map((part, index) => ({
      name: 'no-upward-import',
      from: { path: anyOf([part]) },
      to: { path: anyOf(parts.slice(0, index + 1)) },
    })),
    { name: 'no-file-outside-the-layout', from: {}, to: { path: `^${root}/src/`, pathNot: anyOf(parts) } },
  ];
}

const rules = [
  { name: 'no-circle', from: {}, to: { circular: true } },
  ...layers('packages/core', CORE),
  ...layers('apps/[^/]+', APP),
  {
    name: 'no-import-of-another-controller',
    from: { path: '^(apps/[^/]+/src/controllers/)([^/]+)/' },
    to: { path: '^$1', pathNot: '^$1$2/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: { tsPreCompilationDeps: true, exclude: { path: ['node_modules', '/dist/', '/test/', '\\.test\\.ts$'] } },
};
