/** IPPool: the ranges that an administrator gives Calico. */
import { optionalFields } from '@operators/core';
import * as z from 'zod';
import { always, either, filled, has, implies, isTrue, lists, never, nonZero, withoutGlobal } from './cel.ts';
import { statusWithConditions } from './conditions.ts';
import { changedIn, checkedSince, gains, type Rule, ruled, until } from './marks.ts';
import { cidr, fields, flag, integer, oneOf, selector, set, text } from './parts.ts';

const usedFor = (purpose: string): string => lists('allowedUses', purpose);

function tunnelRules(): Rule[] {
  const isOn = (mode: string): string => `(${has(mode)} && !(self.${mode} in ['', 'Never']))`;
  const [ipip, vxlan] = [isOn('ipipMode'), isOn('vxlanMode')];
  return [
    never([ipip, vxlan], 'a pool has one kind of tunnel; set ipipMode or vxlanMode to Never'),
    never(
      [usedFor('LoadBalancer'), either(ipip, vxlan)],
      'a pool for LoadBalancer has no tunnel; set ipipMode and vxlanMode to Never',
    ),
    never(
      [usedFor('LoadBalancer'), either(usedFor('Workload'), usedFor('Tunnel'))],
      'a pool for LoadBalancer can have no other use in allowedUses',
    ),
    never([ipip, "self.cidr.contains(':')"], 'IP-in-IP carries only IPv4; set ipipMode to Never, or use vxlanMode'),
  ];
}

function useRules(): Rule[] {
  return [
    never(
      [usedFor('LoadBalancer'), isTrue('disableBGPExport')],
      'a pool for LoadBalancer is always advertised; remove disableBGPExport',
    ),
    always(
      implies(usedFor('LoadBalancer'), "self.nodeSelector == 'all()'"),
      'a pool for LoadBalancer serves every node; set nodeSelector to all()',
    ),
    never(
      [usedFor('Tunnel'), filled('namespaceSelector')],
      'tunnels are in no namespace; remove namespaceSelector, or Tunnel from allowedUses',
    ),
    withoutGlobal('nodeSelector'),
    withoutGlobal('namespaceSelector'),
  ];
}

function rangeRules(): Rule[] {
  const range = 'cidr(self.cidr)';
  const bits = `(${range}.ip().family() == 6 ? 128 : 32)`;
  const blockSize = `(${nonZero('blockSize')} ? self.blockSize : ${bits} - 6)`;
  const apartFrom = (local: string): Rule =>
    always(
      `!${either(`${range}.containsCIDR('${local}')`, `cidr('${local}').containsIP(${range}.ip())`)}`,
      `cidr must not overlap ${local}, whose addresses are local to a link`,
    );
  return [
    always(`${range}.masked() == ${range}`, 'cidr must begin at the first address of its range, as 10.1.0.0/16 does'),
    apartFrom('169.254.0.0/16'),
    apartFrom('fe80::/10'),
    always(
      `${blockSize} <= ${bits} && ${blockSize} >= ${bits} - 12`,
      'blockSize must be from 20 to 32, or for IPv6 from 116 to 128',
    ),
    always(
      either(`${blockSize} >= ${range}.prefixLength()`, isTrue('disabled')),
      'the pool must hold at least one block; widen cidr, or raise blockSize',
    ),
  ];
}

export function ipPool(): z.ZodType {
  const fixed = (field: z.ZodType): z.ZodType =>
    ruled(
      { since: 'v3.32' },
      checkedSince('v3.32', field),
      always('oldSelf == self', 'is fixed once the pool exists; make a new pool and move the workloads to it'),
    );
  const tunnelMode = (name: string): z.ZodType =>
    checkedSince('v3.32', oneOf(['Never', 'Always', 'CrossSubnet'], `When traffic to the pool is wrapped in ${name}.`));
  const use = checkedSince('v3.32', oneOf(['Workload', 'Tunnel', 'LoadBalancer']));
  const spec = fields(
    { cidr: fixed(cidr().max(48)) },
    {
      allowedUses: checkedSince('v3.32', set(z.array(use).max(10))).describe('Default: Workload and Tunnel.'),
      assignmentMode: changedIn(
        'v3.32',
        oneOf(['Automatic', 'Manual'], 'A Manual pool serves only those who ask for it.').default('Automatic'),
        { default: undefined },
      ),
      blockSize: fixed(
        integer('The prefix length of the blocks that nodes claim. Default: 26, or 122.').min(0).max(128),
      ),
      disableBGPExport: flag("Keeps the pool's routes from being advertised."),
      disabled: flag('Gives out no new addresses.'),
      ipip: until('v3.31', optionalFields({ enabled: flag(), mode: text() }).describe('Obsolete: use ipipMode.')),
      ipipMode: tunnelMode('IP-in-IP'),
      namespaceSelector: selector('Selects the namespaces whose pods get addresses from the pool.'),
      'nat-outgoing': until('v3.31', flag('Obsolete: use natOutgoing.')),
      natOutgoing: flag('Masquerades traffic from the pool to addresses in no pool.'),
      nodeSelector: gains({ since: 'v3.33' }, selector('Selects the nodes that get addresses from the pool.'), {
        default: 'all()',
      }),
      vxlanMode: tunnelMode('VXLAN'),
    },
  );
  return optionalFields({
    spec: ruled({ since: 'v3.33' }, ruled({ since: 'v3.32' }, spec, ...tunnelRules()), ...useRules(), ...rangeRules()),
    status: statusWithConditions(),
  }).describe('A range of addresses for workloads, tunnels or load balancers.');
}
