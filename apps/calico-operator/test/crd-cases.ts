/** Objects on either side of each check that v3.33 adds. A case is a spec that is refused, and what mends it. */

export type Case = [kind: string, refusal: RegExp, spec: object, mend: object, name?: string];

const LONG = `a == '${'b'.repeat(1024)}'`;
const GLOBAL = 'global()';
const [V4, V6] = ['10.0.0.0/16', 'fd00::/64'];
const BALANCER = { cidr: V4, allowedUses: ['LoadBalancer'] };
const services = { name: 'dns' };

function rule(refusal: RegExp, fields: object, mend: object): Case {
  const spec = (more: object) => ({ ingress: [{ action: 'Allow', ...fields, ...more }] });
  return ['GlobalNetworkPolicy', refusal, spec({}), spec(mend)];
}

const source = (refusal: RegExp, refused: object, accepted: object): Case =>
  rule(refusal, { source: refused }, { source: accepted });
const pool = (refusal: RegExp, spec: object, mend: object): Case => ['IPPool', refusal, { cidr: V4, ...spec }, mend];
const felix = (refusal: RegExp, field: string, refused: unknown, accepted: unknown): Case => [
  'FelixConfiguration',
  refusal,
  { [field]: refused },
  { [field]: accepted },
];

export const CASES: Case[] = [
  ['BGPConfiguration', /only names/, { communities: [{ value: '1:2' }] }, { prefixAdvertisements: [{ cidr: V4 }] }],
  ['BGPPeer', /way to peerIP/, { reachableBy: '10.0.0.1' }, { peerIP: '10.0.0.2' }],
  ['BGPPeer', /only one/, { keepOriginalNextHop: true, nextHopMode: 'Keep' }, { keepOriginalNextHop: false }],
  ['BGPPeer', /1024/, { nodeSelector: LONG }, { nodeSelector: 'all()' }],
  ['IPReservation', /cidr/, { reservedCIDRs: ['10.0.0.1'] }, { reservedCIDRs: ['10.0.0.1/32'] }],
  ['Tier', /always 1000000/, { order: 5 }, { order: 1_000_000 }, 'default'],
  ['Tier', /always 1000\b/, { defaultAction: 'Pass' }, { order: 1000 }, 'kube-admin'],
  ['Tier', /always Pass/, { order: 10_000_000 }, { defaultAction: 'Pass' }, 'kube-baseline'],

  felix(/one IPv4/, 'natOutgoingAddress', 'fd00::1', '10.0.0.1'),
  felix(/one IPv4/, 'deviceRouteSourceAddress', 'eth0', ''),
  felix(/one IPv6/, 'deviceRouteSourceAddressIPv6', '10.0.0.1', 'fd00::1'),
  felix(/1 and 250/, 'routeTableRange', { min: 1, max: 251 }, { min: 1, max: 250 }),
  felix(/1 and 250/, 'routeTableRange', { min: 0, max: 1 }, { min: 1, max: 1 }),
  felix(/1 or more/, 'routeTableRanges', [{ min: 0, max: 9 }], [{ min: 1, max: 999 }]),
  felix(/min or more/, 'routeTableRanges', [{ min: 3, max: 2 }], [{ min: 2, max: 2 }]),
  felix(/4294967295/, 'iptablesMarkMask', 2 ** 32, 2 ** 32 - 1),

  pool(/always advertised/, { ...BALANCER, disableBGPExport: true }, { disableBGPExport: false }),
  pool(/every node/, { ...BALANCER, nodeSelector: 'has(a)' }, { nodeSelector: undefined }),
  pool(/no namespace/, { allowedUses: ['Tunnel'], namespaceSelector: 'all()' }, { allowedUses: ['Workload'] }),
  pool(/nodeSelector cannot/, { nodeSelector: GLOBAL }, { nodeSelector: 'all()' }),
  pool(/namespaceSelector cannot/, { namespaceSelector: GLOBAL }, { namespaceSelector: 'all()' }),
  pool(/only IPv4/, { cidr: V6, ipipMode: 'Always' }, { cidr: V4 }),
  pool(/first address/, { cidr: '10.0.0.1/16' }, { cidr: V4 }),
  pool(/first address/, { cidr: 'fd00::1/64' }, { cidr: V6 }),
  pool(/overlap 169/, { cidr: '169.254.1.0/24' }, { cidr: '169.255.0.0/24' }),
  pool(/overlap 169/, { cidr: '169.0.0.0/8' }, { cidr: '169.0.0.0/9' }),
  pool(/overlap fe80/, { cidr: 'febf::/64' }, { cidr: 'fec0::/64' }),
  pool(/overlap fe80/, { cidr: 'fe00::/8' }, { cidr: 'fe00::/9' }),
  pool(/20 to 32/, { blockSize: 19 }, { blockSize: 20 }),
  pool(/20 to 32/, { blockSize: 33 }, { blockSize: 32 }),
  pool(/116 to 128/, { cidr: V6, blockSize: 115 }, { blockSize: 116 }),
  pool(/one block/, { cidr: '10.0.0.0/27' }, { disabled: true }),
  pool(/one block/, { cidr: '10.0.0.0/27', blockSize: 0 }, { blockSize: 27 }),
  pool(/one block/, { cidr: 'fd00::/123' }, { cidr: 'fd00::/122' }),

  ['GlobalNetworkPolicy', /selector cannot/, { selector: GLOBAL }, { selector: 'all()' }],
  ['GlobalNetworkPolicy', /AccountSelector cannot/, { serviceAccountSelector: GLOBAL }, { serviceAccountSelector: '' }],
  ['StagedGlobalNetworkPolicy', /namespaceSelector cannot/, { namespaceSelector: GLOBAL }, { namespaceSelector: '' }],
  rule(/icmp needs/, { icmp: { type: 8 } }, { protocol: 'ICMP' }),
  rule(/icmp needs/, { icmp: { type: 8 }, protocol: 6 }, { protocol: 58 }),
  rule(/protocol ICMP goes/, { protocol: 1, ipVersion: 6 }, { ipVersion: 4 }),
  rule(/protocol ICMPv6 goes/, { protocol: 'ICMPv6', ipVersion: 4 }, { ipVersion: undefined }),
  rule(/notProtocol ICMP goes/, { notProtocol: 'ICMP', ipVersion: 6 }, { notProtocol: 'TCP' }),
  rule(/notProtocol ICMPv6 goes/, { notProtocol: 58, ipVersion: 4 }, { ipVersion: 6 }),
  source(/selector cannot/, { selector: GLOBAL }, { namespaceSelector: GLOBAL }),
  source(/remove namespaceSelector/, { services, namespaceSelector: 'all()' }, { services, namespaceSelector: '' }),
  source(/remove serviceAccounts/, { services, serviceAccounts: {} }, { serviceAccounts: {} }),
  source(/remove selector and/, { services, notSelector: 'has(a)' }, { services, selector: '' }),
  source(/remove nets and/, { services, notNets: [V4] }, { services, nets: [] }),
  source(/name of a Service/, { services: { namespace: 'a' } }, { services }),
  source(/notNets/, { notNets: [V4, V4] }, { notNets: [V4] }),
];
