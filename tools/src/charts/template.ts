import type { KubeObject } from '@operators/testing';
import { Document, visit } from 'yaml';

/** Given to `manifests`, and then replaced wherever they turn up. */
export const NAMESPACE = 'namespace-of-the-release';
export const IMAGE = 'image.invalid/of-the-release:tag';

export const fileNameOf = ({ kind = '', metadata }: KubeObject): string =>
  `${kind}-${metadata.name ?? ''}.yaml`.toLowerCase().replaceAll(':', '-');

/** Text that looks like a template, as in an alert, stays text. */
const fillMarks = (text: string): string =>
  text
    .replaceAll('{{', '{{ "{{" }}')
    .replaceAll(NAMESPACE, '{{ .Release.Namespace }}')
    .replaceAll(IMAGE, '{{ include "operator.image" . }}');

/** A template that prints the object as it is, in the release's namespace and with its image. */
export function yamlTemplate(object: KubeObject): string {
  // Helm reads YAML 1.1, where `on` and `no` are booleans unless quoted.
  const document = new Document(object, { version: '1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      // A namespace may be named `123`.
      if (typeof node.value === 'string' && [NAMESPACE, IMAGE].some((mark) => String(node.value).includes(mark))) {
        node.type = 'QUOTE_DOUBLE';
      }
    },
  });
  return fillMarks(document.toString({ lineWidth: 0, directives: false }));
}

/** A named template that prints the data as JSON. */
export function dataTemplate(name: string, data: object): string {
  return `{{- define "${name}" -}}\n${fillMarks(JSON.stringify(data, null, 2))}\n{{- end -}}\n`;
}

/** An object as a template that follows the chart's values, and prints nothing unless `condition` holds. */
export function templateOf(object: KubeObject, condition?: string): string {
  const { kind = '', metadata } = object;
  const name = JSON.stringify(`${kind}.${metadata.name ?? ''}`);
  if (kind === 'CustomResourceDefinition') {
    // Helm updates a CRD only if it is a template. It must not delete one: every resource of the kind would go too.
    const annotations = { ...metadata.annotations, 'helm.sh/resource-policy': 'keep' };
    const body = yamlTemplate({ ...object, metadata: { ...metadata, annotations } });
    const print = `{{ include "operator.crd" (list . ${JSON.stringify(metadata.name)} ${name}) }}\n`;
    return `{{- define ${name} }}\n${body}{{- end }}\n${print}`;
  }
  const printer = kind === 'Deployment' ? 'operator.deployment' : 'operator.object';
  const print = `{{ include "${printer}" (list . (include ${name} . | fromYaml)) }}\n`;
  const definition = `{{- define ${name} }}\n${yamlTemplate(object)}{{- end }}\n`;
  return definition + (condition === undefined ? print : `{{- if ${condition} }}\n${print}{{- end }}\n`);
}
