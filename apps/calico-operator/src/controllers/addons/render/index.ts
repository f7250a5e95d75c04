import type { Component } from '@operators/core';
import { csrBinding } from '../../../common/certificates/mounts.ts';
import { withStandardLabels } from '../../../common/policy.ts';
import type { Addon, Inputs } from '../addon.ts';
import { restarting } from '../certificates.ts';
import { apiServer } from './api-server.ts';
import { withCutover } from './cutover.ts';
import { goldmane } from './goldmane.ts';
import { REGISTRATION } from './parts.ts';
import { plainPolicies } from './plain-policy.ts';
import { whisker } from './whisker.ts';

/** Each add-on comes after those that it needs. */
export const ADDONS: readonly Addon[] = [apiServer, goldmane, whisker];

const SUPPORT = 'support';

export function render(addon: Addon, inputs: Inputs): Component[] {
  const { resource, installation, pair, bundle, oldNamespace } = inputs;
  const { support, deployment, registrations = [] } = addon.render(inputs);
  const components = [
    ...pair.components,
    {
      name: SUPPORT,
      objects: [
        ...support,
        ...(addon.peers ? [bundle.object] : []),
        ...(pair.management ? [csrBinding(addon.workload)] : []),
      ],
      amend: plainPolicies(addon, inputs),
    },
    {
      name: addon.workload,
      needs: [pair.name],
      after: [SUPPORT],
      objects: [addon.peers ? restarting(deployment, inputs) : deployment],
    },
    { name: REGISTRATION, needs: [addon.workload], objects: registrations },
  ];
  return withStandardLabels(
    oldNamespace ? withCutover(components, oldNamespace) : components,
    resource,
    installation.operator,
    installation.release.line,
  );
}
