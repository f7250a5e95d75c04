/** BGP: its settings, its peers, and the filters on their routes. */
import { atomic, openApi, optionalFields } from '@operators/core';
import * as z from 'zod';
import { always, filled, has, implies, isFalse, isTrue, never, nonZero } from './cel.ts';
import { changedIn, checkedSince, ruled, since } from './marks.ts';
import { ATOMIC, atomicList, bounded, cidr, exactlyOne, fields, flag, inEach, integer, integer32 } from './parts.ts';
import { logLevel, matching, oneOf, resource, routeMaker, text, texts, textSet, toggle } from './parts.ts';

const routePriority = (description: string): z.ZodType =>
  integer(description)
    .min(1)
    .max(2 ** 31 - 2);

function password(description: string): z.ZodType {
  const secretKeyRef = atomic(fields({ key: text() }, { name: text().default(''), optional: flag() }));
  return optionalFields({
    secretKeyRef: secretKeyRef.describe("A key of a Secret in calico-node's namespace."),
  }).describe(description);
}

export function bgpConfiguration(): z.ZodType {
  const entries = (description: string, shape: z.ZodRawShape): z.ZodType =>
    checkedSince('v3.32', atomicList(checkedSince('v3.32', atomic(optionalFields(shape))))).describe(description);
  const block = { cidr: checkedSince('v3.32', cidr()) };
  const spec = optionalFields({
    asNumber: integer32('The AS number of nodes that have none of their own. Default: 64512.'),
    bindMode: checkedSince(
      'v3.32',
      oneOf(['None', 'NodeIP'], "Listens on every address (None) or only on the node's."),
    ),
    communities: bounded(
      entries('Names for community values, to use in prefixAdvertisements.', {
        name: bounded(text(), { maxLength: 253 }),
        value: bounded(
          matching(String.raw`^(\d+):(\d+)$|^(\d+):(\d+):(\d+)$`, 'aa:nn, or aa:nn:mm for a large community.'),
          { maxLength: 40 },
        ),
      }),
      { maxItems: 500 },
    ),
    ignoredInterfaces: textSet('Interfaces whose device routes BGP does not read.'),
    ipv4NormalRoutePriority: since('v3.32', routePriority("Must equal Felix's setting of this name. Default: 1024.")),
    ipv6NormalRoutePriority: since('v3.32', routePriority("Must equal Felix's setting of this name. Default: 1024.")),
    listenPort: integer('Default: 179.').min(1).max(65535),
    localWorkloadPeeringIPV4: text('The IPv4 address at which workloads peer with their own node.'),
    localWorkloadPeeringIPV6: text('The IPv6 address at which workloads peer with their own node.'),
    logSeverityScreen: checkedSince('v3.32', logLevel('The lowest level written to standard output.').default('Info')),
    nodeMeshMaxRestartTime: text('The graceful restart time within the mesh, such as 120s.'),
    nodeMeshPassword: password('The password of the sessions within the mesh.'),
    nodeToNodeMeshEnabled: flag('Every node peers with every other. Default: true.'),
    prefixAdvertisements: bounded(
      entries('The communities that routes within each CIDR are advertised with.', {
        ...block,
        communities: bounded(texts('Values, or names from spec.communities.'), { ...ATOMIC, maxItems: 50 }),
      }),
      { maxItems: 500 },
    ),
    programClusterRoutes: since(
      'v3.32',
      routeMaker('Whether BIRD, not Felix, makes the routes of pools without VXLAN.'),
    ),
    serviceClusterIPs: entries("The ranges of Services' cluster IPs to advertise.", block),
    serviceExternalIPs: entries("The ranges of Services' external IPs to advertise.", block),
    serviceLoadBalancerAggregation: toggle('Advertises load balancer ranges whole, not by address.').default('Enabled'),
    serviceLoadBalancerIPs: entries("The ranges of Services' load balancer IPs to advertise.", block),
  });
  const meshRules = ['nodeMeshPassword', 'nodeMeshMaxRestartTime'].map((field) =>
    never(
      [has(field), isFalse('nodeToNodeMeshEnabled')],
      `${field} is for the mesh, which nodeToNodeMeshEnabled turns off`,
    ),
  );
  return resource(
    'BGP settings: for the cluster if named default, for one node if named node.<name>.',
    ruled(
      { since: 'v3.33' },
      ruled({ since: 'v3.32' }, spec, ...meshRules),
      always(
        implies(filled('communities'), filled('prefixAdvertisements')),
        'communities only names values for prefixAdvertisements; add those, or remove communities',
      ),
    ),
  );
}

export function bgpPeer(): z.ZodType {
  const upTo = (length: number, description: string): z.ZodType => checkedSince('v3.32', text(description).max(length));
  const selects = (description: string): z.ZodType => bounded(upTo(4096, description), { maxLength: 1024 });
  const nextHops = ['Auto', 'Self', 'Keep'];
  const reversals = ['Auto', 'Manual'];
  const spec = optionalFields({
    asNumber: integer32("The peer's AS number."),
    filters: bounded(texts('The names of BGPFilters, applied in this order.'), ATOMIC),
    keepOriginalNextHop: flag('Deprecated: set nextHopMode to Keep.'),
    keepaliveTime: since('v3.32', text('The time between keepalive messages, such as 30s.')),
    localASNumber: integer32('The AS number that nodes show this peer in place of their own.'),
    localWorkloadSelector: selects('Selects workloads, each of which its own node peers with.'),
    maxRestartTime: text('The graceful restart time, such as 120s.'),
    nextHopMode: changedIn(
      'v3.32',
      oneOf(nextHops, "The next hop of routes sent to the peer: BGP's choice, this node, or the one they came with."),
      { enum: undefined, ...inEach(nextHops, nextHops) },
    ),
    node: upTo(253, 'The one node that has this peer. Without it or nodeSelector, all have.'),
    nodeSelector: selects('Selects the nodes that have this peer.'),
    numAllowedLocalASNumbers: integer32("How often the node's own AS number may occur in a received path."),
    password: password('The password of these sessions.'),
    peerIP: upTo(64, "The peer's address, with a port if that is not 179."),
    peerSelector: selects('Selects Calico nodes as the peers.'),
    reachableBy: bounded(text('The gateway of a static route to peerIP.'), { maxLength: 64 }),
    reversePeering: changedIn(
      'v3.32',
      openApi(text('Whether the nodes of peerSelector peer back unasked.'), inEach(reversals, reversals)),
      { allOf: undefined, enum: reversals },
    ),
    sourceAddress: checkedSince(
      'v3.32',
      oneOf(['UseNodeIP', 'None'], "Whether sessions come from the node's address."),
    ),
    ttlSecurity: integer('Turns on TTL security (GTSM), with the peer at most this many hops away.'),
  });
  const exclusive = (one: string, other: string) =>
    never([filled(one), filled(other)], `set ${one} or ${other}, not both`);
  const checked = ruled(
    { since: 'v3.32' },
    spec,
    exclusive('node', 'nodeSelector'),
    exclusive('peerIP', 'peerSelector'),
    never(
      [filled('peerSelector'), nonZero('asNumber')],
      'the nodes of peerSelector have their own AS numbers; remove asNumber',
    ),
    exclusive('localWorkloadSelector', 'peerIP'),
    exclusive('localWorkloadSelector', 'peerSelector'),
    always(
      implies(filled('localWorkloadSelector'), nonZero('asNumber')),
      "localWorkloadSelector needs the workloads' asNumber",
    ),
  );
  return resource(
    'A BGP neighbour of some or all nodes.',
    ruled(
      { since: 'v3.33' },
      checked,
      never(
        [filled('reachableBy'), `!${filled('peerIP')}`],
        'reachableBy is the way to peerIP; set that, or remove reachableBy',
      ),
      never(
        [isTrue('keepOriginalNextHop'), has('nextHopMode')],
        'nextHopMode replaces keepOriginalNextHop; set only one',
      ),
    ),
  );
}

/** A standard community is two 16-bit numbers, and a large one three of 32 bits. */
function community(): z.ZodType {
  const short = '([0-9]|[1-9][0-9]{1,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])';
  const long =
    '([0-9]|[1-9][0-9]{1,8}|[1-3][0-9]{9}|4[0-1][0-9]{8}|42[0-8][0-9]{7}|429[0-3][0-9]{6}|4294[0-8][0-9]{5}' +
    '|42949[0-5][0-9]{4}|429496[0-6][0-9]{3}|4294967[0-1][0-9]{2}|42949672[0-8][0-9]|429496729[0-5])';
  return matching(`^(${short}:${short}|${long}:${long}:${long})$`, 'aa:nn, or aa:nn:mm.').max(32);
}

function filterOperation(): z.ZodType {
  return atomic(
    exactlyOne({
      addCommunity: atomic(z.object({ value: community() })),
      prependASPath: atomic(z.object({ prefix: bounded(z.array(integer32()).min(1).max(10), ATOMIC) })),
      setPriority: atomic(z.object({ value: routePriority('A lower number is preferred.') })),
    }),
  );
}

function filterRule(addressBits: number, cidrLength: number): z.ZodType {
  const length = integer32().min(0).max(addressBits);
  const rule = fields(
    { action: checkedSince('v3.32', oneOf(['Accept', 'Reject'])) },
    {
      asPathPrefix: since(
        'v3.32',
        bounded(z.array(integer32()), ATOMIC).describe('Matches routes whose AS path starts so.'),
      ),
      cidr: checkedSince('v3.32', cidr().max(cidrLength)),
      communities: since('v3.32', atomic(z.object({ values: bounded(z.array(community()).min(1).max(1), ATOMIC) }))),
      interface: bounded(text('Matches routes through this interface. * is a wildcard.'), { maxLength: 15 }),
      matchOperator: checkedSince(
        'v3.32',
        oneOf(['Equal', 'NotEqual', 'In', 'NotIn'], 'How a route compares with cidr.'),
      ),
      operations: since(
        'v3.32',
        bounded(z.array(filterOperation()).min(1).max(10), ATOMIC).describe('Changes to an accepted route.'),
      ),
      peerType: since('v3.32', oneOf(['eBGP', 'iBGP'])),
      prefixLength: checkedSince('v3.32', atomic(optionalFields({ min: length, max: length }))),
      priority: since('v3.32', routePriority('Matches routes of this priority.')),
      source: checkedSince('v3.32', oneOf(['RemotePeers'], 'Matches routes learnt from other peers.')),
    },
  );
  return ruled(
    { since: 'v3.32' },
    checkedSince('v3.32', atomic(rule)),
    always(
      `${filled('matchOperator')} == ${filled('cidr')}`,
      'cidr and matchOperator go together; set both or neither',
    ),
    always(implies(has('prefixLength'), filled('cidr')), 'prefixLength needs a cidr'),
    {
      rule: implies(filled('operations'), "self.action == 'Accept'"),
      message: 'only an Accept rule can have operations',
    },
  );
}

export function bgpFilter(): z.ZodType {
  const [v4, v6] = [bounded(z.array(filterRule(32, 18)), ATOMIC), bounded(z.array(filterRule(128, 43)), ATOMIC)];
  return resource(
    'Rules on the routes exchanged with the BGPPeers that name this filter. The first that matches decides.',
    optionalFields({
      exportV4: v4.describe('For IPv4 routes sent to a peer.'),
      exportV6: v6.describe('For IPv6 routes sent to a peer.'),
      importV4: v4.describe('For IPv4 routes received from a peer.'),
      importV6: v6.describe('For IPv6 routes received from a peer.'),
    }),
  );
}
