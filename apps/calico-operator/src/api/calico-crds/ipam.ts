/** Address management: the pools that an administrator makes, and the records that Calico keeps of their use. */
import { int64, openApi, optionalFields, stringMap } from '@operators/core';
import * as z from 'zod';
import { always, either, has, lists, never } from './cel.ts';
import { changedIn, checkedSince, ruled, since, until } from './marks.ts';
import { cidr, fields, flag, integer, oneOf, resource, set, text, texts, timestamp, toggle } from './parts.ts';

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
      namespaceSelector: text('Selects the namespaces whose pods get addresses from the pool.'),
      'nat-outgoing': until('v3.31', flag('Obsolete: use natOutgoing.')),
      natOutgoing: flag('Masquerades traffic from the pool to addresses in no pool.'),
      nodeSelector: text('Selects the nodes that get addresses from the pool.'),
      vxlanMode: tunnelMode('VXLAN'),
    },
  );
  const isOn = (mode: string): string => `(${has(mode)} && !(self.${mode} in ['', 'Never']))`;
  const [ipip, vxlan] = [isOn('ipipMode'), isOn('vxlanMode')];
  const usedFor = (purpose: string): string => lists('allowedUses', purpose);
  return resource(
    'A range of addresses for workloads, tunnels or load balancers.',
    ruled(
      { since: 'v3.32' },
      spec,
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
    ),
  );
}

export function ipReservation(): z.ZodType {
  // Calico puts the format on the list and not on its items, so a bare address is accepted.
  const reserved = openApi(set(texts('CIDRs or single addresses.')), { format: 'cidr' });
  return resource(
    'Addresses that Calico never gives out unasked.',
    optionalFields({ reservedCIDRs: checkedSince('v3.32', reserved) }),
  );
}

export function ipamConfig(): z.ZodType {
  return resource(
    'How addresses are given out across the cluster.',
    fields(
      {
        autoAllocateBlocks: flag('Lets a node claim another block when its own are full.'),
        strictAffinity: flag("Forbids borrowing addresses from another node's block."),
      },
      {
        kubeVirtVMAddressPersistence: since(
          'v3.32',
          toggle('Whether a KubeVirt VM keeps its address when its pod is replaced.'),
        ),
        maxBlocksPerHost: integer('The most blocks that one node may claim, if not 0.')
          .min(0)
          .max(2 ** 31 - 1),
      },
    ),
  );
}

export function ipamBlock(): z.ZodType {
  const owner = optionalFields({
    alternateOwnerAttrs: since('v3.32', stringMap),
    handle_id: text(),
    secondary: stringMap,
  });
  return resource(
    "A slice of a pool, and who holds each of its addresses. It is Calico's to write.",
    fields(
      {
        allocations: z
          .array(integer().nullable())
          .describe('For each address, an index into attributes, or null if it is free.'),
        attributes: z.array(owner).describe('The holders of addresses.'),
        cidr: text(),
        strictAffinity: flag('No longer used.'),
        unallocated: z.array(integer()).describe('The offsets of free addresses, in the order of their next use.'),
      },
      {
        affinity: text('Who claimed the block, such as host:<node>.'),
        affinityClaimTime: since('v3.32', timestamp()),
        deleted: flag('Set just before the block is deleted, to stop other writers.'),
        sequenceNumber: int64.default(0).describe('Rises with every write.'),
        sequenceNumberForAllocation: z
          .record(z.string(), int64)
          .describe('By offset, the sequenceNumber at which an address was given out.'),
      },
    ),
  );
}

export function ipamHandle(): z.ZodType {
  return resource(
    "Where one holder's addresses are, so that they can be released together. It is Calico's to write.",
    fields(
      {
        block: z.record(z.string(), integer()).describe("How many addresses it holds, by block's CIDR."),
        handleID: text(),
      },
      { deleted: flag('Set just before the handle is deleted, to stop other writers.') },
    ),
  );
}

export function blockAffinity(): z.ZodType {
  return resource(
    "A node's claim on a block of addresses. It is Calico's to write.",
    fields(
      {
        cidr: text(),
        deleted: text('"true" just before the claim is deleted, to stop other writers.'),
        node: text(),
        state: text('pending, confirmed or pendingDeletion.'),
      },
      { type: text('host, or virtual for load balancers.') },
    ),
  );
}
