/** A chart's settings. One table gives `values.yaml` and its schema. */
import { stringify } from 'yaml';
import type { App } from '../images/apps.ts';
import { designOf } from './designs.ts';
import { BOOLEAN, closed, listOf, mapOf, OBJECT, orNull, type Setting, type Settings, text } from './schema.ts';

/** A first part counts as a host only with a dot or a port. */
const HOST = '((localhost|[a-z\\d-]*\\.[a-z\\d.-]+|\\[[\\da-f:]+\\])(:\\d+)?|[a-z\\d-]+:\\d+)';

function settingsOf(app: App, repository: string): Settings {
  const switches = Object.entries(app.extras ?? {}).map(
    ([name, { description }]) => [name, { description, value: false, schema: BOOLEAN }] as const,
  );
  return {
    image: {
      description: "The operator's image. An empty tag is the chart's appVersion.",
      value: { repository, tag: '', digest: '', pullPolicy: '' },
      schema: closed({
        repository: text('^(\\w[\\w.:-]*/)*\\w[\\w.-]*$'),
        tag: text('^(\\w[\\w.-]*)?$'),
        digest: text('^(sha256:[0-9a-f]{64})?$'),
        pullPolicy: { enum: ['', 'Always', 'IfNotPresent', 'Never'] },
      }),
    },
    mirror: {
      description: "HOST/PATH. Every image is pulled from there, the operator's own too.",
      value: '',
      schema: text(`^(${HOST}(/[a-z\\d][a-z\\d._-]*)*/?)?$`),
    },
    imagePullSecrets: { description: 'Such as [{ name: registry }].', value: [], schema: listOf() },
    replicas: {
      description: 'Pods of each Deployment, which prefer different nodes. One operator leads and the others stand by.',
      value: null,
      schema: { type: ['integer', 'null'], minimum: 0 },
    },
    env: {
      description: 'Variables to add or replace, by name.',
      value: {},
      schema: mapOf(['string', 'number', 'boolean']),
    },
    resources: { description: 'Merged into the built-in requests.', value: {}, schema: orNull(OBJECT) },
    nodeSelector: { description: 'Replaces the built-in selector.', value: {}, schema: mapOf('string') },
    tolerations: { description: 'Replaces the built-in tolerations.', value: [], schema: listOf() },
    affinity: { description: "The image's architectures are added to it.", value: {}, schema: orNull(OBJECT) },
    priorityClassName: { description: 'Replaces the built-in priority class.', value: '', schema: orNull(text()) },
    podLabels: { description: 'Added to the pods.', value: {}, schema: orNull(mapOf('string')) },
    podAnnotations: { description: 'Added to the pods.', value: {}, schema: orNull(mapOf('string')) },
    additionalLabels: {
      description: 'Added to every object but the CRDs.',
      value: {},
      schema: orNull(mapOf('string')),
    },
    extraVolumes: { description: 'Added to the pods.', value: [], schema: listOf('name') },
    extraVolumeMounts: { description: 'Added to the containers.', value: [], schema: listOf('name', 'mountPath') },
    dnsPolicy: {
      description: 'Replaces the built-in policy.',
      value: '',
      schema: { enum: ['', null, 'ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] },
    },
    dnsConfig: { description: "The pods' name servers, searches and options.", value: {}, schema: orNull(OBJECT) },
    crds: {
      description: 'Whether the release holds the CRDs. By default, it holds those that nobody else has made.',
      value: null,
      schema: orNull(BOOLEAN),
    },
    ...Object.fromEntries(switches),
    ...designOf(app).settings,
  };
}

function entryOf([name, { description, value, example }]: [string, Setting]): string {
  const body =
    example === undefined ? stringify({ [name]: value }) : stringify({ [name]: example }).replace(/^(?=.)/gm, '# ');
  return `# ${description}\n${body}`;
}

export function valuesFiles(app: App, repository: string): Record<string, string> {
  const settings = Object.entries(settingsOf(app, repository));
  const heading = "# An empty value keeps what the operator's `manifests` command prints.\n";
  const properties = Object.fromEntries(settings.map(([name, { schema }]) => [name, schema]));
  // Helm passes `global` to every chart that another one depends on.
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', ...closed({ ...properties, global: {} }) };
  return {
    'values.yaml': [heading, ...settings.map(entryOf)].join('\n'),
    'values.schema.json': `${JSON.stringify(schema, null, 2)}\n`,
  };
}
