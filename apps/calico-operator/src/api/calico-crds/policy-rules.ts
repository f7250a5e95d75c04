/** The ingress and egress rules of Calico's own policies. */
import { optionalFields, stringMap } from '@operators/core';
import * as z from 'zod';
import { always, either, filled, has, implies, never, withoutGlobal } from './cel.ts';
import { checkedSince, type Rule, ruled } from './marks.ts';
import { ATOMIC, bounded, fields, integer, numberOrText, oneOf, selector, SET, text, texts, textSet } from './parts.ts';

/** One end of a connection. */
function entity(): z.ZodType {
  const ports = bounded(z.array(numberOrText()), { ...ATOMIC, maxItems: 50 });
  const name = bounded(text(), { maxLength: 253 });
  const end = optionalFields({
    namespaceSelector: selector('Selects the namespaces in which selector looks. global() means objects in none.'),
    nets: bounded(textSet('CIDRs, one of which must hold the address.'), { maxItems: 256 }),
    notNets: bounded(texts('CIDRs, none of which may hold the address.'), { ...SET, maxItems: 256 }),
    notPorts: ports.describe('Ports that do not match.'),
    notSelector: selector('Selects endpoints and network sets that do not match.'),
    ports: ports.describe('Numbers, names, or ranges such as 8000:8080. The rule must name a protocol.'),
    selector: selector('Selects endpoints and network sets.'),
    serviceAccounts: optionalFields({ names: textSet(), selector: text() }).describe('Matches pods by their account.'),
    services: optionalFields({ name, namespace: name }).describe("Matches a Service's endpoints."),
  });
  const alone = (others: string, ...terms: string[]): Rule =>
    never([has('services'), either(...terms)], `services says by itself which endpoints match; remove ${others}`);
  return ruled(
    { since: 'v3.33' },
    end,
    withoutGlobal('selector'),
    alone('namespaceSelector', filled('namespaceSelector')),
    alone('serviceAccounts', has('serviceAccounts')),
    alone('selector and notSelector', filled('selector'), filled('notSelector')),
    alone('nets and notNets', filled('nets'), filled('notNets')),
    {
      rule: implies(has('services'), filled('services.name')),
      message: 'services needs the name of a Service',
      reason: 'FieldValueRequired',
    },
  );
}

function httpMatch(): z.ZodType {
  const path = checkedSince('v3.32', text().max(1024));
  return optionalFields({
    methods: checkedSince('v3.32', bounded(texts().max(20), ATOMIC)),
    paths: checkedSince('v3.32', bounded(z.array(optionalFields({ exact: path, prefix: path })).max(20), ATOMIC)),
  }).describe('Matches HTTP requests. It needs application layer policy.');
}

function icmpMatch(): z.ZodType {
  const upTo = (most: number): z.ZodType => checkedSince('v3.32', integer().min(0).max(most));
  return ruled(
    { since: 'v3.32' },
    optionalFields({ code: upTo(255), type: upTo(254) }),
    always(implies(has('code'), has('type')), 'an ICMP code means nothing without its type'),
  );
}

const ICMP_VERSIONS = [
  { name: 'ICMP', number: 1, ipVersion: 4 },
  { name: 'ICMPv6', number: 58, ipVersion: 6 },
];

function icmpRules(): Rule[] {
  const names = (field: string, { name, number }: (typeof ICMP_VERSIONS)[number]): string =>
    `(${has(field)} && ${either(`self.${field} == ${number}`, `self.${field} == '${name}'`)})`;
  return [
    always(
      implies(has('icmp'), either(...ICMP_VERSIONS.map((icmp) => names('protocol', icmp)))),
      'icmp needs the protocol ICMP or ICMPv6',
    ),
    ...['protocol', 'notProtocol'].flatMap((field) =>
      ICMP_VERSIONS.map((icmp) =>
        always(
          implies(`${has('ipVersion')} && ${names(field, icmp)}`, `self.ipVersion == ${icmp.ipVersion}`),
          `${field} ${icmp.name} goes with ipVersion ${icmp.ipVersion}, or with none`,
        ),
      ),
    ),
  ];
}

export function policyRule(): z.ZodType {
  const [end, icmp] = [entity(), icmpMatch()];
  const action = oneOf(['Allow', 'Deny', 'Log', 'Pass'], 'Log goes on to the next rule, and Pass to the next tier.');
  const rule = fields(
    { action: checkedSince('v3.32', action) },
    {
      destination: end,
      http: httpMatch(),
      icmp,
      ipVersion: checkedSince('v3.32', z.literal([4, 6])),
      metadata: optionalFields({ annotations: stringMap }),
      notICMP: icmp,
      notProtocol: numberOrText('A protocol that does not match.'),
      protocol: numberOrText('TCP, UDP, ICMP, ICMPv6, SCTP, UDPLite, or a number from 1 to 255.'),
      source: end,
    },
  );
  const anyPorts = either(filled('destination.ports'), filled('destination.notPorts'));
  return ruled(
    { since: 'v3.32' },
    ruled({ since: 'v3.33' }, rule, ...icmpRules()),
    always(
      implies(`${has('http')} && ${has('protocol')}`, either('self.protocol == 6', "self.protocol == 'TCP'")),
      'http needs the protocol TCP, or none',
    ),
    never([has('http'), "self.action != 'Allow'"], 'only an Allow rule can match on http'),
    never(
      [has('destination'), has('destination.services'), anyPorts],
      'destination.services brings its own ports; remove ports and notPorts',
    ),
  );
}
