import type { Environment } from '../client/connection.ts';
import type { Deployment } from '../object/kinds.ts';

/** The environment that a Deployment gives its first container, as far as the Deployment itself says. */
export function environmentOf({ metadata, spec }: Deployment): Environment {
  const downward: Environment = {
    'metadata.namespace': metadata.namespace,
    'metadata.name': metadata.name,
    'spec.serviceAccountName': spec?.template.spec?.serviceAccountName,
  };
  const variables = spec?.template.spec?.containers[0]?.env ?? [];
  return Object.fromEntries(
    variables.map(({ name, value, valueFrom }) => [
      name,
      value ?? downward[valueFrom?.fieldRef?.fieldPath ?? ''] ?? '',
    ]),
  );
}
