/** Calico's own policies, their staged twins, and the tiers and network sets that they refer to. */
import { openApi, optionalFields } from '@operators/core';
import * as z from 'zod';
import { always, either, filled, has, implies, isTrue, lists, never, withoutGlobal } from './cel.ts';
import { statusWithConditions } from './conditions.ts';
import { changedIn, checkedSince, ruled } from './marks.ts';
import { ATOMIC, atomicList, bounded, fields, flag, inEach, integer32, labelSelector, numberOrName } from './parts.ts';
import { oneOf, resource, selector, SET, set, text, textSet } from './parts.ts';
import { policyRule } from './policy-rules.ts';
import { BUILT_IN_TIERS } from './tiers.ts';

const order = (): z.ZodType => z.number().describe('The lowest comes first, and one without an order last.');

const directions = (item: z.ZodType): z.ZodType =>
  checkedSince('v3.32', set(z.array(item).min(1).max(2))).describe('Whether it governs Ingress, Egress or both.');

function staging(): z.ZodRawShape {
  const action = oneOf(['Set', 'Delete', 'Learn', 'Ignore'], 'What enforcing this would do to the policy of its name.');
  return { stagedAction: checkedSince('v3.32', action.default('Set')) };
}

function commonFields(): z.ZodRawShape {
  const rules = bounded(z.array(policyRule()), { ...ATOMIC, maxItems: 1024 });
  const hint = checkedSince('v3.32', oneOf(['AssumeNeededOnEveryNode']));
  return {
    egress: rules.describe('Rules for traffic from the selected endpoints, in order.'),
    ingress: rules.describe('Rules for traffic to the selected endpoints, in order.'),
    order: order(),
    performanceHints: bounded(z.array(hint), SET).describe(
      'Hints that change how Felix programs the policy, not what it allows.',
    ),
    selector: selector('Selects the endpoints that the policy governs. Default: all.'),
    serviceAccountSelector: selector('Limits the policy to pods of these service accounts.'),
    tier: checkedSince('v3.32', text('The Tier that the policy is in.').default('default')),
    types: directions(checkedSince('v3.32', oneOf(['Ingress', 'Egress']))),
  };
}

function policySpec(more: z.ZodRawShape = {}): z.ZodType {
  const spec = optionalFields({ ...commonFields(), ...more });
  return ruled({ since: 'v3.33' }, spec, withoutGlobal('selector'), withoutGlobal('serviceAccountSelector'));
}

function globalSpec(more: z.ZodRawShape = {}): z.ZodType {
  const spec = policySpec({
    applyOnForward: flag('Also governs traffic that a host endpoint forwards.'),
    doNotTrack: flag('Acts before connection tracking, and leaves what it allows untracked. For host endpoints.'),
    namespaceSelector: selector('Limits the policy to pods in these namespaces.'),
    preDNAT: flag('Acts before destination NAT. For host endpoints.'),
    ...more,
  });
  const [untracked, preDnat] = [isTrue('doNotTrack'), isTrue('preDNAT')];
  return ruled(
    { since: 'v3.32' },
    ruled({ since: 'v3.33' }, spec, withoutGlobal('namespaceSelector')),
    never([preDnat, untracked], 'choose preDNAT or doNotTrack, not both'),
    never([preDnat, filled('egress')], 'preDNAT is for ingress only; remove the egress rules'),
    never([preDnat, lists('types', 'Egress')], 'preDNAT is for ingress only; remove Egress from types'),
    always(
      implies(either(preDnat, untracked), isTrue('applyOnForward')),
      'preDNAT and doNotTrack need applyOnForward: true',
    ),
  );
}

export const networkPolicy = (): z.ZodType =>
  resource('Ordered rules on the traffic of endpoints in one namespace.', policySpec());

export const globalNetworkPolicy = (): z.ZodType =>
  resource('Ordered rules on the traffic of hosts, and of workloads in any namespace.', globalSpec());

export const stagedNetworkPolicy = (): z.ZodType =>
  resource('A NetworkPolicy whose verdicts are reported but not enforced.', policySpec(staging()));

export const stagedGlobalNetworkPolicy = (): z.ZodType =>
  resource('A GlobalNetworkPolicy whose verdicts are reported but not enforced.', globalSpec(staging()));

export function stagedKubernetesNetworkPolicy(): z.ZodType {
  const ports = atomicList(optionalFields({ endPort: integer32(), port: numberOrName(), protocol: text() }));
  const peers = atomicList(
    optionalFields({
      ipBlock: fields({ cidr: text() }, { except: atomicList(text()) }),
      namespaceSelector: labelSelector("Selects the peers' namespaces. Default: the policy's own."),
      podSelector: labelSelector('Selects the peers.'),
    }),
  );
  return resource(
    'A Kubernetes NetworkPolicy whose verdicts are reported but not enforced.',
    optionalFields({
      egress: bounded(z.array(optionalFields({ ports, to: peers })), ATOMIC).describe(
        'What the selected pods may reach.',
      ),
      ingress: bounded(z.array(optionalFields({ from: peers, ports })), ATOMIC).describe(
        'What may reach the selected pods.',
      ),
      podSelector: labelSelector('Selects the pods that the policy governs.'),
      policyTypes: directions(text()),
      ...staging(),
    }),
  );
}

export function tier(): z.ZodType {
  const actions = ['Pass', 'Deny'];
  const action = openApi(
    text("For traffic of endpoints that the tier's policies select, when none of their rules decides."),
    inEach(['Allow', 'Deny', 'Log', 'Pass'], actions),
  );
  const defaultAction = changedIn('v3.32', action.default('Deny'), {
    allOf: undefined,
    default: undefined,
    enum: actions,
  });
  const object = z.object({
    metadata: z.object({}),
    spec: optionalFields({ defaultAction, order: order() }),
    status: statusWithConditions().optional(),
  });
  const withActions = ruled(
    { since: 'v3.32' },
    changedIn('v3.32', object, { required: undefined }),
    ...BUILT_IN_TIERS.map(({ name, defaultAction: fixed }) => ({
      rule: `self.metadata.name != '${name}' || self.spec.defaultAction == '${fixed}'`,
      message: `the tier ${name} is built in, and its spec.defaultAction is always ${fixed}`,
    })),
  );
  return ruled(
    { since: 'v3.33' },
    withActions,
    ...BUILT_IN_TIERS.map(({ name, order: fixed }) =>
      always(
        implies(`self.metadata.name == '${name}'`, `${has('spec.order')} && self.spec.order == ${fixed.toFixed(1)}`),
        `the tier ${name} is built in, and its spec.order is always ${fixed}`,
      ),
    ),
  ).describe('A group of policies, which is evaluated before those of a higher order.');
}

const addresses = (): z.ZodType => optionalFields({ nets: textSet('CIDRs or single addresses.') });

export const networkSet = (): z.ZodType =>
  resource('Addresses in one namespace, which rules select by the labels of this object.', addresses());

export const globalNetworkSet = (): z.ZodType =>
  resource('Addresses in no namespace, which rules select by the labels of this object.', addresses());
