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
  'v3.33': { ...render('v3.33'), kinds: ['ClusterRole', 'ConfigMap', 'DaemonSet', 'Deployment'] },
  'v3.33-addons': {
    args: ['render', '-e', 'CALICO_API_GROUP=crd.projectcalico.org/v1'],
    inputs: ['v3.33-addons'],
    kinds: ['ConfigMap', 'Deployment', 'Service'],
  },
  webhooks: {
    args: ['render', '-e', 'CALICO_API_GROUP=projectcalico.org/v3'],
    inputs: ['plain', 'addons', 'v3-tier'],
    kinds: ['ClusterRoleBinding', 'Deployment', 'NetworkPolicy', 'Service', 'ValidatingWebhookConfiguration'],
  },
  aks: render('aks'),
  gke: render('gke'),
});
