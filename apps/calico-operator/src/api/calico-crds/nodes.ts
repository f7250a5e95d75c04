/** What Calico knows of the cluster and its hosts. */
import { optionalFields } from '@operators/core';
import * as z from 'zod';
import { always, either, filled } from './cel.ts';
import { checkedSince, ruled } from './marks.ts';
import { ATOMIC, bounded, fields, flag, integer, integer32, numberOrText, oneOf, resource } from './parts.ts';
import { SET, text, textSet, timestamp } from './parts.ts';

export function clusterInformation(): z.ZodType {
  return resource(
    'Facts about the cluster, which calico-node writes as it starts.',
    optionalFields({
      calicoVersion: text('The release of the calico-node that started last.'),
      clusterGUID: text(),
      clusterType: text('Words that describe the installation, separated by commas.'),
      datastoreReady: flag('While this is false, Calico leaves the network as it is.'),
      variant: text('The edition of Calico.'),
    }),
  );
}

export function hostEndpoint(): z.ZodType {
  const port = checkedSince('v3.32', integer().min(1).max(65535));
  const spec = optionalFields({
    expectedIPs: textSet(
      'The addresses that selectors of this endpoint match. They find the interface if it is not named.',
    ),
    interfaceName: checkedSince('v3.32', text("An interface's name, or * for all of the host's.").max(15)),
    node: checkedSince('v3.32', text('The node that has the interface.').max(253)),
    ports: bounded(z.array(z.object({ name: text(), port, protocol: numberOrText() })), ATOMIC).describe(
      'Names for ports, for use in rules.',
    ),
    profiles: textSet('The profiles that apply after policies, in this order.'),
  });
  return resource(
    "A host's interface that policy governs.",
    ruled(
      { since: 'v3.32' },
      spec,
      always(
        either(filled('expectedIPs'), filled('interfaceName')),
        'name the interface by interfaceName or expectedIPs',
      ),
      always(filled('node'), 'node must name the host that has the interface'),
    ),
  );
}

export function calicoNodeStatus(): z.ZodType {
  const word = (...values: string[]): z.ZodType => checkedSince('v3.32', oneOf(values));
  const bird = optionalFields({
    lastBootTime: text(),
    lastReconfigurationTime: text(),
    routerID: text(),
    state: word('Ready', 'NotReady'),
    version: text(),
  });
  const list = (item: z.ZodType): z.ZodType => bounded(z.array(item), ATOMIC);
  const peers = list(
    optionalFields({
      peerIP: text(),
      since: text(),
      state: word('Idle', 'Connect', 'Active', 'OpenSent', 'OpenConfirm', 'Established', 'Close'),
      type: word('NodeMesh', 'NodePeer', 'GlobalPeer'),
    }),
  );
  const routes = list(
    optionalFields({
      destination: text(),
      gateway: text(),
      interface: text(),
      learnedFrom: optionalFields({
        peerIP: text(),
        sourceType: word('Kernel', 'Static', 'Direct', 'NodeMesh', 'BGPPeer'),
      }),
      type: word('FIB', 'RIB'),
    }),
  );
  const sessions = {
    numberEstablishedV4: integer(),
    numberEstablishedV6: integer(),
    numberNotEstablishedV4: integer(),
    numberNotEstablishedV6: integer(),
  };
  return optionalFields({
    spec: optionalFields({
      classes: bounded(z.array(word('Agent', 'BGP', 'Routes')), SET).describe('The parts of status to fill in.'),
      node: text('The node that reports.'),
      updatePeriodSeconds: integer32('The time between reports. 0 stops them.'),
    }),
    status: optionalFields({
      agent: optionalFields({ birdV4: bird, birdV6: bird }),
      bgp: fields(sessions, { peersV4: peers, peersV6: peers }),
      lastUpdated: timestamp().nullable(),
      routes: optionalFields({ routesV4: routes, routesV6: routes }),
    }),
  }).describe('Asks one node to report on its BGP daemon, sessions and routes.');
}
