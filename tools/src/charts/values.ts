/** A chart's settings. One table gives `values.yaml` and its schema. */
import { Document, isMap, isScalar } from 'yaml';
import type { App } from '../images/apps.ts';

interface Setting {
  description: string;
  value: unknown;
  schema: object;
}

const text = (pattern?: string): object => ({ type: 'string', pattern });
const mapOf = (type: string | string[]): object => ({ type: 'object', additionalProperties: { type } });
const closed = (properties: Record<string, object>): object => ({
  type: 'object',
  properties,
  additionalProperties: false,
});
const OBJECTS = { type: 'array', items: { type: 'object' } };

function settingsOf({ extras = {} }: App, repository: string): Record<string, Setting> {
  const switches = Object.entries(extras).map(
    ([name, { description }]) => [name, { description, value: false, schema: { type: 'boolean' } }] as const,
  );
  return {
    image: {
      description: "The operator's image. An empty tag is the chart's appVersion.",
      value: { repository, tag: '', digest: '', pullPolicy: '' },
      schema: closed({
        repository: text('^\\w[\\w.:/-]*$'),
        tag: text('^(\\w[\\w.-]*)?$'),
        digest: text('^(sha256:[0-9a-f]{64})?$'),
        pullPolicy: { enum: ['', 'Always', 'IfNotPresent', 'Never'] },
      }),
    },
    imagePullSecrets: { description: 'Such as [{ name: registry }].', value: [], schema: OBJECTS },
    replicas: {
      description: 'Pods of each Deployment. One operator leads and the others stand by.',
      value: null,
      schema: { type: ['integer', 'null'], minimum: 0 },
    },
    env: {
      description: 'Variables to add or replace, by name.',
      value: {},
      schema: mapOf(['string', 'number', 'boolean']),
    },
    resources: { description: 'Merged into the built-in requests.', value: {}, schema: { type: 'object' } },
    nodeSelector: { description: 'Replaces the built-in selector.', value: {}, schema: mapOf('string') },
    tolerations: { description: 'Replaces the built-in tolerations.', value: [], schema: OBJECTS },
    affinity: { description: 'Replaces the built-in affinity.', value: {}, schema: { type: 'object' } },
    priorityClassName: { description: 'Replaces the built-in priority class.', value: '', schema: text() },
    podLabels: { description: 'Added to the pods.', value: {}, schema: mapOf('string') },
    podAnnotations: { description: 'Added to the pods.', value: {}, schema: mapOf('string') },
    ...Object.fromEntries(switches),
  };
}

export function valuesFiles(app: App, repository: string): Record<string, string> {
  const settings = settingsOf(app, repository);
  const column = <K extends keyof Setting>(field: K): Record<string, Setting[K]> =>
    Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting[field]]));

  const document = new Document(column('value'));
  document.commentBefore = " An empty value keeps what the operator's `manifests` command prints.";
  for (const { key } of isMap(document.contents) ? document.contents.items : []) {
    if (isScalar(key)) key.commentBefore = ` ${column('description')[String(key.value)] ?? ''}`;
  }
  // Helm passes `global` to every chart that another one depends on.
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', ...closed({ ...column('schema'), global: {} }) };
  return { 'values.yaml': document.toString(), 'values.schema.json': `${JSON.stringify(schema, null, 2)}\n` };
}
