import { amend, type Component, isTerminating } from '@operators/core';
import { Installation } from '../api/installation.ts';
import { csrBinding } from '../certificates/mounts.ts';
import { DEFAULT } from '../names.ts';
import { withStandardLabels } from '../render/policy.ts';
import { type Addon, finalizerOf } from './addon.ts';
import { restarting } from './certificates.ts';
import type { Facts } from './gather.ts';

const HOLD = 'installation finalizer';
const SUPPORT = 'support';

function hold(finalizer: string): Component {
  const edit = (installation: Installation): void => {
    const { finalizers = [] } = installation.metadata;
    if (!isTerminating(installation) && !finalizers.includes(finalizer))
      installation.metadata.finalizers = [...finalizers, finalizer];
  };
  return { name: HOLD, amend: [amend({ type: Installation, name: DEFAULT, edit })] };
}

export function render(addon: Addon, facts: Facts): Component[] {
  const { resource, installation, pair, bundle, live } = facts;
  const { support, deployment, registrations = [] } = addon.render(facts);
  const components = [
    hold(finalizerOf(addon)),
    ...pair.components,
    {
      name: SUPPORT,
      objects: [
        ...support,
        ...(addon.peers ? [bundle.object] : []),
        ...(pair.management ? [csrBinding(addon.workload)] : []),
      ],
    },
    {
      name: addon.workload,
      needs: [HOLD, pair.name],
      after: [SUPPORT],
      objects: [addon.peers ? restarting(deployment, live, facts) : deployment],
    },
    { name: 'registration', needs: [addon.workload], objects: registrations },
  ];
  return withStandardLabels(components, resource, installation.operator);
}
