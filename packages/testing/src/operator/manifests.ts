import type { KubeObject } from '../api/objects.ts';

export function isWebhookConfiguration({ kind }: KubeObject): boolean {
  return kind === 'ValidatingWebhookConfiguration' || kind === 'MutatingWebhookConfiguration';
}

/** The same manifests in another namespace: the Namespace itself and every `namespace` field that names it. */
export function relocate(objects: KubeObject[], from: string, to: string): KubeObject[] {
  const moved = JSON.parse(JSON.stringify(objects), (key, value: unknown) =>
    key === 'namespace' && value === from ? to : value,
  ) as KubeObject[];
  for (const { kind, metadata } of moved) if (kind === 'Namespace' && metadata.name === from) metadata.name = to;
  return moved;
}
