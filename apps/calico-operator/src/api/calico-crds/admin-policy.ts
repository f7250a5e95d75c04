/** The cluster administrator's policies of Kubernetes' network policy API, which Calico installs and enforces. */
import { labelSelector as olderLabelSelector } from '@operators/apis';
import { openApi, optionalFields } from '@operators/core';
import * as z from 'zod';
import { has, implies } from './cel.ts';
import { conditions } from './conditions.ts';
import { type Rule, ruled } from './marks.ts';
import { exactlyOne, fields, integer32, labelSelector, oneOf, set, text } from './parts.ts';

const port = (): z.ZodType => integer32().min(1).max(65535);
const priority = (): z.ZodType => integer32('The lowest comes first.').min(0).max(1000);
const ruleName = (): z.ZodType => text('Names the rule in logs and reports.').max(100);
const networks = (rule: Rule): z.ZodType =>
  set(
    z
      .array(ruled({}, text().max(43), rule))
      .min(1)
      .max(25),
  );

const SUBJECT = 'The pods that the policy governs.';
const INGRESS = 'Rules for traffic to the subject. The first that matches decides.';
const EGRESS = 'Rules for traffic from the subject. The first that matches decides.';

function withConditions(description: string, spec: z.ZodType): z.ZodType {
  const status = z.object({ conditions: conditions() });
  return fields({ metadata: z.object({}), spec }, { status }).describe(description);
}

function protocolMatch(): z.ZodType {
  const range = ruled({}, z.object({ end: port(), start: port() }), {
    rule: 'self.end > self.start',
    message: 'end must be above start; for one port, use number',
  });
  const ports = openApi(optionalFields({ destinationPort: exactlyOne({ number: port(), range }) }), {
    minProperties: 1,
  });
  return exactlyOne({
    destinationNamedPort: text("The name of a container's port."),
    sctp: ports,
    tcp: ports,
    udp: ports,
  });
}

export function clusterNetworkPolicy(): z.ZodType {
  const some = (item: z.ZodType): z.ZodType => z.array(item).min(1).max(25);
  const namespaces = labelSelector('Selects namespaces.');
  const pods = fields({ podSelector: labelSelector('Selects pods.') }, { namespaceSelector: namespaces });
  const workloads = exactlyOne({ namespaces, pods });
  const cidrs = networks({ rule: 'isCIDR(self)', message: 'must be a CIDR, such as 10.0.0.0/8 or fd00::/8' });
  const action = oneOf(['Accept', 'Deny', 'Pass'], 'Pass skips the rest of this tier.');
  const protocols = some(protocolMatch());
  const rules = (peers: z.ZodRawShape): z.ZodType =>
    z.array(fields({ action, ...peers }, { name: ruleName(), protocols })).max(25);
  return withConditions(
    "Rules for the whole cluster, which come before or after the namespaces' own NetworkPolicies.",
    fields(
      {
        priority: priority(),
        subject: workloads.describe(SUBJECT),
        tier: oneOf(['Admin', 'Baseline'], 'Admin comes before NetworkPolicies, and Baseline after them.'),
      },
      {
        egress: rules({ to: some(exactlyOne({ namespaces, networks: cidrs, pods })) }).describe(EGRESS),
        ingress: rules({ from: some(workloads) }).describe(INGRESS),
      },
    ),
  );
}

/** What the two kinds that came before ClusterNetworkPolicy share. */
function adminSpec(actions: string[], required: z.ZodRawShape = {}): z.ZodType {
  const some = (item: z.ZodType): z.ZodType => z.array(item).min(1).max(100);
  const selector = olderLabelSelector;
  const peers = { namespaces: selector, pods: z.object({ namespaceSelector: selector, podSelector: selector }) };
  const cidrs = networks({
    rule: "self.contains('.') ? !self.contains(':') : self.contains(':')",
    message: 'must be an IPv4 CIDR, or an IPv6 CIDR with no dotted part',
  });
  // A port's protocol is required although it has a default, which zod's own `default` cannot say.
  const protocol = openApi(text(), { default: 'TCP' });
  const portMatch = exactlyOne({
    namedPort: text("The name of a container's port."),
    portNumber: z.object({ port: port(), protocol }),
    portRange: fields({ end: port(), start: port() }, { protocol }),
  });
  const rule = (ends: z.ZodRawShape): z.ZodType =>
    fields({ action: oneOf(actions), ...ends }, { name: ruleName(), ports: z.array(portMatch).max(100) });
  const egress = ruled({}, rule({ to: some(exactlyOne({ ...peers, networks: cidrs, nodes: selector })) }), {
    rule: implies(
      `${has('ports')} && self.ports.exists(p, has(p.namedPort))`,
      'self.to.all(t, !has(t.nodes) && !has(t.networks))',
    ),
    message: 'only pods have named ports, so a rule with a namedPort cannot be to nodes or networks',
  });
  return fields(
    { ...required, subject: exactlyOne(peers).describe(SUBJECT) },
    {
      egress: z.array(egress).max(100).describe(EGRESS),
      ingress: z
        .array(rule({ from: some(exactlyOne(peers)) }))
        .max(100)
        .describe(INGRESS),
    },
  );
}

export function adminNetworkPolicy(): z.ZodType {
  return withConditions(
    "Rules for the whole cluster, which come before the namespaces' own NetworkPolicies.",
    adminSpec(['Allow', 'Deny', 'Pass'], { priority: priority() }),
  );
}

export function baselineAdminNetworkPolicy(): z.ZodType {
  return ruled({}, withConditions('Rules for traffic that no NetworkPolicy decides.', adminSpec(['Allow', 'Deny'])), {
    rule: "self.metadata.name in ['default']",
    message: 'a cluster has one BaselineAdminNetworkPolicy, and its name must be default',
  });
}
