import { copy } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';

/** A YAML stream that Kubernetes reads as written: it speaks YAML 1.1, where a bare `on` or `y` is a boolean. */
export async function toYaml(objects: readonly KubeObject[]): Promise<string> {
  const { stringify } = await import('yaml');
  return objects.map((object) => `---\n${stringify(copy(object), { version: '1.1', lineWidth: 0 })}`).join('');
}
