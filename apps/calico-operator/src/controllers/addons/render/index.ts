import type { Component } from '@operators/core';
import { csrBinding } from '../../../common/certificates/mounts.ts';
import { withApiGroup, withStandardLabels } from '../../../common/policy.ts';
import { type Addon, formOf, type Inputs } from '../addon.ts';
import { restarting } from '../certificates.ts';
import { apiServer } from './api-server.ts';
import { withCutover } from './cutover.ts';
import { goldmane } from './goldmane.ts';
import { plainPolicy } from './plain-policy.ts';
import { whisker } from './whisker.ts';

/** Each add-on comes after those that it needs. */
export const ADDONS: readonly Addon[] = [apiServer, goldmane, whisker];

const SUPPORT = 'support';

export function render(addon: Addon, inputs: Inputs): Component[] {
  const { resource, installation, pair, morePairs, bundle, oldNamespace } = inputs;
  const form = formOf(addon, installation);
  const { support, deployment, waitingFor, components: own = [] } = form.render(inputs);
  const pairs = [pair, ...morePairs];
  const components = [
    ...pairs.flatMap((one) => one.components),
    ...inputs.idleComponents,
    {
      name: SUPPORT,
      objects: [
        ...support,
        ...(form.peers ? [bundle.object] : []),
        ...(pairs.some(({ management }) => management) ? [csrBinding(form.workload)] : []),
      ],
      ...plainPolicy(addon, inputs),
    },
    {
      name: form.workload,
      needs: pairs.map(({ name }) => name),
      after: [SUPPORT],
      waitingFor,
      objects: [form.restartsLazily ? restarting(deployment, inputs, form.peers !== undefined) : deployment],
    },
    ...own,
  ];
  return withStandardLabels(
    withApiGroup(oldNamespace ? withCutover(components, oldNamespace) : components, installation.datastore.group),
    resource,
    installation.operator,
    installation.release.line,
  );
}
