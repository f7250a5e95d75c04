/** The Calico chart, which also takes the values of upstream's chart. */
import type { Design } from './designs.ts';
import { BOOLEAN, closed, listOf, mapOf, orNull, type Setting, type Settings, text } from './schema.ts';

const TEXT = orNull(text());
const PULL_POLICY = { enum: ['Always', 'IfNotPresent', 'Never', '', null] };
const PAIR = { key: TEXT, cert: TEXT, commonName: TEXT };

/** The API server checks the rest, against the CRD. */
const specOf = (kind: string, example: object = {}): Setting => ({
  description: `${kind} default. Every key but enabled is a field of its spec.`,
  example: { enabled: true, ...example },
  schema: { type: ['object', 'null'], properties: { enabled: orNull(BOOLEAN) } },
});

/** Any one of these brings upstream's defaults, so `values.yaml` must set none of them. */
const UPSTREAM: Settings = {
  installation: specOf('Installation', { calicoNetwork: { ipPools: [{ cidr: '192.168.0.0/16' }] } }),
  apiServer: specOf('APIServer'),
  goldmane: specOf('Goldmane'),
  whisker: specOf('Whisker'),
  defaultFelixConfiguration: specOf('FelixConfiguration'),
  certs: {
    description: 'Your own certificates for calico-node and Typha. Give all of them, or none.',
    example: {
      node: { key: '', cert: '', commonName: '' },
      typha: { key: '', cert: '', commonName: '', caBundle: '' },
    },
    schema: orNull(closed({ node: orNull(closed(PAIR)), typha: orNull(closed({ ...PAIR, caBundle: TEXT })) })),
  },
  kubernetesServiceEndpoint: {
    description: "The API server's address, for a cluster without kube-proxy.",
    example: { host: 'api.example', port: '6443' },
    schema: orNull(closed({ host: TEXT, port: { type: ['string', 'integer', 'null'] } })),
  },
  manageCRDs: {
    description: 'With false, neither the chart nor the operator writes a CRD.',
    example: true,
    schema: BOOLEAN,
  },
  tigeraOperator: {
    description:
      "Variables in a container's own form, and imagePullPolicy. Its image, registry and version are not used.",
    example: { env: [{ name: 'METRICS_PORT', value: '8484' }] },
    schema: orNull(
      closed({ image: TEXT, registry: TEXT, version: TEXT, imagePullPolicy: PULL_POLICY, env: orNull(listOf('name')) }),
    ),
  },
  zapDevel: { description: 'With true, the operator logs at the level debug.', example: false, schema: BOOLEAN },
  calicoctl: { description: 'Not used.', example: {}, schema: orNull(closed({ image: TEXT, tag: TEXT })) },
};

const named = (kind: string, apiVersion = 'operator.tigera.io/v1'): object => ({
  apiVersion,
  kind,
  metadata: { name: 'default' },
});

export const CALICO: Design = {
  folder: 'calico',
  settings: {
    imagePullSecrets: {
      description: 'A list names Secrets for the operator. A map of Docker configurations makes them, for Calico too.',
      example: [{ name: 'registry' }],
      schema: { ...listOf(), ...mapOf('string'), type: ['array', 'object', 'null'] },
    },
    nodeSelector: {
      description: "Replaces the built-in selector. With upstream's values, it is merged into that.",
      example: { 'kubernetes.io/os': 'linux' },
      schema: orNull(mapOf(['string', 'null'])),
    },
    tolerations: {
      description: 'Replaces the built-in tolerations.',
      example: [{ operator: 'Exists' }],
      schema: orNull(listOf()),
    },
    deleteOnUninstall: {
      description: 'Has `helm uninstall` remove Calico, and with it the pod network.',
      value: false,
      schema: BOOLEAN,
    },
    ...UPSTREAM,
  },
  facts: {
    switch: 'installation.enabled',
    upstreamValues: Object.keys(UPSTREAM),
    // The lines with the trait `prefersV3` in the operator's table of releases.
    preferringV3: '>=3.33',
    resources: {
      installation: named('Installation'),
      apiServer: named('APIServer'),
      goldmane: named('Goldmane'),
      whisker: named('Whisker'),
      defaultFelixConfiguration: named('FelixConfiguration', 'crd.projectcalico.org/v1'),
    },
    teardown: { args: ['-pre-delete'], rights: [] },
  },
};
