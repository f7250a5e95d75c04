import { testGoldenFiles } from '@operators/testing/vitest';

const render = (...inputs) => ({ args: ['render'], inputs });

testGoldenFiles(new URL('..', import.meta.url), {
  manifests: { args: ['manifests'] },
  'manifests-options': {
    args: ['manifests', '-n', 'network', '--image=registry.example/calico:1', '--without-namespace'],
    withoutCrds: true,
  },
  plain: render('plain'),
  addons: render('plain', 'addons'),
  openshift: render('openshift', 'addons'),
  dense: { args: ['render', '-n', 'network', '-e', 'OPERATOR_NAME=netop'], inputs: ['dense', 'dense-addons'] },
  bpf: render('bpf', 'addons'),
  eks: render('eks', 'addons'),
  'v3.31': {
    ...render('v3.31', 'addons'),
    kinds: ['ClusterRole', 'DaemonSet', 'Deployment', 'FelixConfiguration', 'NetworkPolicy'],
  },
  aks: render('aks'),
  gke: render('gke'),
});
