/** Address management: its settings, and the records that Calico keeps of the use of pools. */
import { int64, optionalFields, stringMap } from '@operators/core';
import * as z from 'zod';
import { V3 } from '../calico.ts';
import { checkedSince, gains, since } from './marks.ts';
import { ATOMIC, fields, flag, integer, resource, set, text, timestamp, toggle } from './parts.ts';

/** The group `projectcalico.org` checks these records more closely than the storage group does. */
const inV3 = (field: z.ZodType, keywords: Record<string, unknown>): z.ZodType => gains({ group: V3 }, field, keywords);
const blockCidr = (): z.ZodType => inV3(text(), { format: 'cidr' });

export function ipReservation(): z.ZodType {
  // Before v3.33, Calico puts the format on the list and not on its items, so a bare address is accepted.
  const format = { format: 'cidr' };
  const list = set(z.array(gains({ since: 'v3.33' }, text(), format)));
  const reserved = gains({ until: 'v3.32' }, list.describe('CIDRs or single addresses.'), format);
  return resource(
    'Addresses that Calico never gives out unasked.',
    optionalFields({
      reservedCIDRs: checkedSince(
        'v3.32',
        gains({ since: 'v3.33' }, reserved, { description: 'CIDRs. A single address is a /32 or a /128.' }),
      ),
    }),
  );
}

export function ipamConfig(): z.ZodType {
  return resource(
    'How addresses are given out across the cluster.',
    fields(
      {
        autoAllocateBlocks: inV3(flag('Lets a node claim another block when its own are full.'), { default: true }),
        strictAffinity: inV3(flag("Forbids borrowing addresses from another node's block."), { default: false }),
      },
      {
        ipCooldownSeconds: since(
          'v3.33',
          inV3(integer('How long a released address rests before its next use.').min(0).max(1200), { format: 'int32' }),
        ),
        kubeVirtVMAddressPersistence: since(
          'v3.32',
          toggle('Whether a KubeVirt VM keeps its address when its pod is replaced.'),
        ),
        maxBlocksPerHost: inV3(
          integer('The most blocks that one node may claim, if not 0.')
            .min(0)
            .max(2 ** 31 - 1),
          { default: 0, format: 'int32', maximum: 1_000_000 },
        ),
      },
    ),
  );
}

export function ipamBlock(): z.ZodType {
  const list = (item: z.ZodType): z.ZodType => gains({ since: 'v3.33', group: V3 }, z.array(item), ATOMIC);
  const owner = optionalFields({
    alternateOwnerAttrs: since('v3.32', stringMap),
    handle_id: text(),
    releasedAt: since('v3.33', timestamp()),
    secondary: stringMap,
  });
  return resource(
    "A slice of a pool, and who holds each of its addresses. It is Calico's to write.",
    fields(
      {
        allocations: list(integer().nullable()).describe(
          'For each address, an index into attributes, or null if it is free.',
        ),
        attributes: list(owner).describe('The holders of addresses.'),
        cidr: blockCidr(),
        strictAffinity: flag('No longer used.'),
        unallocated: list(integer()).describe('The offsets of free addresses, in the order of their next use.'),
      },
      {
        affinity: inV3(text('Who claimed the block, such as host:<node>.'), {
          pattern: String.raw`^(host|virtual):[a-zA-Z0-9\.\-_]+$`,
        }),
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
        cidr: blockCidr(),
        deleted: inV3(text('"true" just before the claim is deleted, to stop other writers.'), {
          type: 'boolean',
          default: false,
          description: 'Set just before the claim is deleted, to stop other writers.',
        }),
        node: text(),
        state: inV3(text('pending, confirmed or pendingDeletion.'), {
          enum: ['', 'confirmed', 'pending', 'pendingDeletion'],
        }),
      },
      { type: text('host, or virtual for load balancers.') },
    ),
  );
}
