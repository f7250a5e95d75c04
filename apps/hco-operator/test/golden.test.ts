import { testGoldenFiles } from '@operators/testing/vitest';

const env = (...variables) => variables.flatMap((variable) => ['-e', variable]);
const CONSOLE = env('KV_CONSOLE_PLUGIN_IMAGE=mirror.example/plugin:1', 'KV_CONSOLE_PROXY_IMAGE=mirror.example/proxy:1');
const DENSE = [
  ...['render', '-n', 'virt', ...CONSOLE],
  ...env('MTQ_VERSION=v1.2.0', 'KVM_EMULATION=true', 'AMD64_MACHINETYPE=pc-q35-9.2', 'SMBIOS=Family: Lab\nSku: "7"'),
  ...env('RUNBOOK_URL_TEMPLATE=https://runbooks.example/%s.html'),
];

testGoldenFiles(new URL('..', import.meta.url), {
  manifests: { args: ['manifests'] },
  'manifests-options': {
    args: ['manifests', '-n', 'virt', '--image=registry.example/hco:1', '--without-namespace'],
    withoutCrds: true,
  },
  plain: { args: ['render'], inputs: ['plain'] },
  openshift: { args: ['render', ...CONSOLE], inputs: ['plain', 'openshift', 'nodes'], cwd: 'assets' },
  dense: { args: DENSE, inputs: ['dense', 'nodes'], cwd: 'assets' },
  'dense-openshift': { args: DENSE, inputs: ['dense', 'openshift', 'nodes'], cwd: 'assets' },
  v1: { args: ['render'], inputs: ['v1', 'nodes'] },
});
