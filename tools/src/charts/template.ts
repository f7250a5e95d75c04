import type { KubeObject } from '@operators/testing';
import { Document, visit } from 'yaml';

/** Given to `manifests`, and then replaced wherever they turn up. */
export const NAMESPACE = 'namespace-of-the-release';
export const IMAGE = 'image.invalid/of-the-release:tag';

export const fileNameOf = ({ kind = '', metadata }: KubeObject): string =>
  `${kind}-${metadata.name ?? ''}.yaml`.toLowerCase().replaceAll(':', '-');

/** An object as a Helm template. Text that looks like a template, as in an alert, stays text. */
export function templateOf(object: KubeObject): string {
  // Helm updates a CRD only if it is a template. It must not delete one: every resource of the kind would go too.
  const annotations = { ...object.metadata.annotations, 'helm.sh/resource-policy': 'keep' };
  const isCrd = object.kind === 'CustomResourceDefinition';
  const kept = isCrd ? { ...object, metadata: { ...object.metadata, annotations } } : object;

  // Helm reads YAML 1.1, where `on` and `no` are booleans unless quoted.
  const document = new Document(kept, { version: '1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      // A namespace may be named `123`.
      if (typeof node.value === 'string' && [NAMESPACE, IMAGE].some((mark) => String(node.value).includes(mark))) {
        node.type = 'QUOTE_DOUBLE';
      }
    },
  });
  const body = document
    .toString({ lineWidth: 0, directives: false })
    .replaceAll('{{', '{{ "{{" }}')
    .replaceAll(NAMESPACE, '{{ .Release.Namespace }}')
    .replaceAll(IMAGE, '{{ include "operator.image" . }}');
  if (object.kind !== 'Deployment') return body;
  const name = JSON.stringify(`deployment.${object.metadata.name ?? ''}`);
  return `{{- define ${name} }}\n${body}{{- end }}\n{{ include "operator.deployment" (list . (include ${name} .)) }}\n`;
}
