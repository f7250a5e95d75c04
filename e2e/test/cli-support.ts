import { writeFileSync } from 'node:fs';
import { parseObjects, pathOf, waitFor } from '@operators/testing';
import { expect } from 'vitest';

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

const VERBS = { create: ['create'], update: ['update'], recreate: ['delete', 'create'], delete: ['delete'] };

/** The requests that a preview's changes stand for. */
async function predictedWrites(plane, changes) {
  const writes = [];
  for (const { action, apiVersion, kind, name, namespace } of changes) {
    // A kind may be served only once the operator has made its CRD.
    const object = { apiVersion, kind, metadata: { name, namespace } };
    const path = await waitFor(`${kind} to be served`, () => pathOf(plane.api, object).catch(() => undefined));
    writes.push(...VERBS[action].map((verb) => `${verb} ${path.split('/').at(-2)} ${namespace ?? ''}/${name}`));
  }
  return [...new Set(writes)].sort();
}

/** What the operator wrote since the mark, save its reports: events and status. */
function madeWrites(plane, mark, isReport) {
  const writes = plane.audit
    .writes(mark)
    .filter(
      (write) =>
        write.code < 300 && !write.dryRun && write.resource !== 'events' && !write.subresource && !isReport(write),
    )
    .map(
      ({ verb, resource, namespace, name }) =>
        `${verb.replace('patch', 'update')} ${resource} ${resource === 'namespaces' ? '' : (namespace ?? '')}/${name}`,
    );
  return [...new Set(writes)].sort();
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
