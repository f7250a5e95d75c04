import { testGoldenFiles } from '@operators/testing/vitest';

const env = (...variables) => variables.flatMap((variable) => ['-e', variable]);

testGoldenFiles(new URL('..', import.meta.url), {
  manifests: { args: ['manifests'] },
  'manifests-options': {
    args: ['manifests', '-n', 'disks', '--image=registry.example/cdi:1', '--without-namespace', '--network-policies'],
    withoutCrds: true,
  },
  plain: { args: ['render'], inputs: ['plain'] },
  openshift: { args: ['render'], inputs: ['plain', 'openshift'], withoutCrds: true },
  dense: {
    args: [
      ...['render', '-n', 'disks'],
      ...env('MONITORING_NAMESPACE=observe', 'RUNBOOK_URL_TEMPLATE=https://runbooks.example/%s.html'),
    ],
    inputs: ['dense'],
    withoutCrds: true,
  },
  // As HyperConverged Cluster Operator v1.18.1 runs it.
  'v1.65': { args: ['render', ...env('OPERATOR_VERSION=v1.65.0')], inputs: ['plain', 'openshift'], withoutCrds: true },
  environment: {
    args: [
      'render',
      ...env('DEPLOY_CLUSTER_RESOURCES=false', 'OPERATOR_VERSION=v1.66.0-1', 'VERBOSITY=3', 'PULL_POLICY=Never'),
      ...env('DOCKER_REPO=mirror.example/virt', 'DOCKER_TAG=nightly', 'IMPORTER_IMAGE=cdi-importer'),
    ],
    inputs: ['plain'],
  },
});
