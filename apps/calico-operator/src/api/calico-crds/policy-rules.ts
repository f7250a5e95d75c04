/** The ingress and egress rules of Calico's own policies. */
import { optionalFields, stringMap } from '@operators/core';
import * as z from 'zod';
import { always, either, filled, has, implies, never } from './cel.ts';
import { checkedSince, ruled } from './marks.ts';
import { fields, integer, numberOrText, oneOf, text, texts, textSet } from './parts.ts';

/** One end of a connection. */
function entity(): z.ZodType {
  const ports = z.array(numberOrText());
  return optionalFields({
    namespaceSelector: text('Selects the namespaces in which selector looks. global() means objects in none.'),
    nets: textSet('CIDRs, one of which must hold the address.'),
    notNets: texts('CIDRs, none of which may hold the address.'),
    notPorts: ports.describe('Ports that do not match.'),
    notSelector: text('Selects endpoints and network sets that do not match.'),
    ports: ports.describe('Numbers, names, or ranges such as 8000:8080. The rule must name a protocol.'),
    selector: text('Selects endpoints and network sets.'),
    serviceAccounts: optionalFields({ names: textSet(), selector: text() }).describe('Matches pods by their account.'),
    services: optionalFields({ name: text(), namespace: text() }).describe("Matches a Service's endpoints."),
  });
}

function httpMatch(): z.ZodType {
  const path = checkedSince('v3.32', text().max(1024));
  return optionalFields({
    methods: checkedSince('v3.32', texts().max(20)),
    paths: checkedSince('v3.32', z.array(optionalFields({ exact: path, prefix: path })).max(20)),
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
    rule,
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
