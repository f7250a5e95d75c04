import { parseEnvironment } from '@operators/core';
import { expect, test } from 'vitest';
import { environment } from './config.ts';

const IMAGES = ['CONTROLLER', 'IMPORTER', 'CLONER', 'OVIRT_POPULATOR', 'APISERVER', 'UPLOAD_PROXY', 'UPLOAD_SERVER'];
const REQUIRED = [
  'OPERATOR_VERSION',
  'DEPLOY_CLUSTER_RESOURCES',
  'VERBOSITY',
  'PULL_POLICY',
  ...IMAGES.map((name) => `${name}_IMAGE`),
];
const EMPTY = Object.fromEntries(REQUIRED.map((name) => [name, '']));

test.each(REQUIRED)('an empty environment is faulted for %s', (name) => {
  expect(() => parseEnvironment(environment, {})).toThrow(name);
});

test('required variables may be empty', () => {
  expect(parseEnvironment(environment, EMPTY)).toMatchObject({
    clusterResources: true,
    monitoringNamespace: 'monitoring',
  });
});

test('DOCKER_TAG stands in for the version, and with DOCKER_REPO completes bare images', () => {
  const env = {
    ...EMPTY,
    OPERATOR_VERSION: undefined,
    DOCKER_TAG: 'v1.2.3',
    DOCKER_REPO: 'repo.test',
    CLONER_IMAGE: 'cloner',
  };
  expect(parseEnvironment(environment, env)).toMatchObject({
    version: 'v1.2.3',
    images: { CLONER_IMAGE: 'repo.test/cloner:v1.2.3' },
  });
});
