/** Keeps an operator's pods off the nodes that cannot run its image. */
import { UsageError } from '../errors.ts';
import type { KubeObject } from '../object/types.ts';
import { editPodsOf } from './own-pods.ts';

/** Those that Node is released for, as images and nodes name them. */
const ARCHITECTURES = ['amd64', 'arm64', 'ppc64le', 's390x'];

/** The architectures in a `--platform` such as `linux/amd64,linux/arm64`, sorted, and each once. */
export function architecturesOf(platform: string): string[] {
  const known = ARCHITECTURES.map((architecture) => `linux/${architecture}`);
  const given = platform.split(',');
  const unknown = given.find((each) => !known.includes(each));
  if (unknown !== undefined)
    throw new UsageError(`--platform: ${JSON.stringify(unknown)} is not one of ${known.join(', ')}`);
  return ARCHITECTURES.filter((architecture) => given.includes(`linux/${architecture}`));
}

/** The object, with a node affinity for those architectures if its pods run the image. */
export function onArchitectures(object: KubeObject, image: string, architectures: readonly string[]): KubeObject {
  return editPodsOf(image, object, (pod) => {
    const nodeAffinity = ((pod.affinity ??= {}).nodeAffinity ??= {});
    // A node has to match only one of the terms, so every one of them needs the rule.
    const terms = nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [{}];
    nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution = {
      nodeSelectorTerms: terms.map((term) => ({
        ...term,
        matchExpressions: [
          ...(term.matchExpressions ?? []),
          { key: 'kubernetes.io/arch', operator: 'In', values: [...architectures] },
        ],
      })),
    };
  });
}
