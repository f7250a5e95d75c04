import { writeFileSync } from 'node:fs';
import { parseObjects } from '@operators/testing';
import { expect } from 'vitest';
import { madeWrites, predictedWrites } from '../chaos/writes.ts';

export { readOnlyKubeconfig } from '../src/reader.ts';

/** The account of `manifests --reader` gets the administrator's answers from `diff` and `status`, and may not write. */
export async function expectReaderSuffices(plane, operator) {
  const objects = parseObjects((await operator.cli(['manifests', '--reader', '-n', operator.namespace])).stdout);
  await plane.api.apply(objects);
  const env = { KUBECONFIG: await plane.kubeconfigFor(operator.namespace, objects[0].metadata.name) };
  for (const command of ['diff', 'status'])
    expect(await operator.cli([command], { env })).toMatchObject({ code: 0, stderr: '' });
  const verbs = objects.flatMap(({ rules = [] }) => rules.flatMap((rule) => rule.verbs));
  expect([...new Set(verbs)].sort()).toEqual(['get', 'list', 'watch']);
}

export function fileOf(plane, object) {
  const file = plane.sandbox.newPath('resource.json');
  writeFileSync(file, JSON.stringify(object));
  return file;
}

/** Waits for the writes that were foretold, and requires that there were no others once all has `settled`. */
export async function expectWrites(plane, mark, changes, isReport, settled) {
  const predicted = await predictedWrites(
    plane,
    changes.filter((change) => !isReport(change)),
  );
  await expect.poll(() => madeWrites(plane, mark, isReport)).toEqual(expect.arrayContaining(predicted));
  await settled();
  expect(madeWrites(plane, mark, isReport)).toEqual(predicted);
}
