/** Returns the nodes to the classic manifest, when the Installation is deleted before the move's last step. */
import { amend, controllerOf, DaemonSet, Deployment, isTerminating } from '@operators/core';
import type { Component, ReadTools, TeardownStage, View } from '@operators/core';
import { inManifest, isConfined, NOT_MOVED, putBack, selectsByLabel } from '../../common/manifest/marks.ts';
import { type MovingNode, readMovingNodes } from '../../common/manifest/nodes.ts';
import { readLabelledNodes, readManifestNode } from '../../common/manifest/presence.ts';
import { inSystem, NODE, TYPHA } from '../../names.ts';
import { labelNode, LABELS_AT_ONCE } from './render/move.ts';

export const RETURNS_TO_MANIFEST = 'The classic manifest stays, and any node that has moved from it returns to it.';

interface Return {
  next: readonly string[];
  awaited: string[];
}

const relabel = (names: readonly string[], value?: string): Component[] => [
  { name: 'node labels', amend: names.slice(0, LABELS_AT_ONCE).map((name) => labelNode(name, value)) },
];

/** One node at a time, save those that have no working calico-node to lose. A node that is down holds nothing up. */
function planReturn(nodes: readonly MovingNode[]): Return {
  const moved = nodes.filter(({ hasMoved }) => hasMoved);
  const [first] = moved;
  if (!first) return { next: [], awaited: [] };
  const broken = moved.filter(({ isReady }) => !isReady).map(({ name }) => name);
  const late = nodes.find(({ hasMoved, isReady, isUp, suits }) => !hasMoved && !isReady && isUp && suits.manifest);
  const awaited = late ? `the manifest's ${NODE} to be ready on node ${late.name}` : `node ${first.name} to move back`;
  return {
    next: broken.length > 0 || late ? broken : [first.name],
    awaited: [`${awaited} (${moved.length} of ${nodes.length} nodes are still to return)`],
  };
}

/** The two DaemonSets of a move that can be undone. Ours stays, with its nodes, if it was orphaned. */
async function readUndoable(view: View): Promise<{ old: DaemonSet; own: DaemonSet | undefined } | undefined> {
  const old = await readManifestNode(view);
  const own = old && (await view.get(DaemonSet, inSystem(NODE)));
  if (!old || (own && !controllerOf(own))) return undefined;
  return { old, own: own && !isTerminating(own) ? own : undefined };
}

/** These come before anything of the operator's is removed. */
export function wayBack({ view }: ReadTools): TeardownStage[] {
  const plan = async (): Promise<Return> => {
    const both = await readUndoable(view);
    return planReturn(both && isConfined(both.old) ? await readMovingNodes(view, both.old, both.own) : []);
  };
  const giveBack = async (): Promise<Component[]> =>
    relabel((await plan()).next, selectsByLabel(await readManifestNode(view)) ? NOT_MOVED : undefined);
  const restore = async (): Promise<Component[]> => {
    const both = await readUndoable(view);
    if (!both || (both.own && !selectsByLabel(both.own))) return [];
    const typha = await view.get(Deployment, inSystem(TYPHA));
    return [
      // Ours may hold the port that the manifest's needs.
      { name: TYPHA, remove: typha && controllerOf(typha) ? [{ type: Deployment, ...inSystem(TYPHA) }] : [] },
      {
        name: 'manifest',
        amend: [
          amend({ type: DaemonSet, ...inManifest(NODE), edit: putBack }),
          amend({ type: Deployment, ...inManifest(TYPHA), edit: putBack }),
        ],
      },
    ];
  };
  return [
    { name: 'nodes', prepare: giveBack, awaits: async () => (await plan()).awaited },
    { name: 'manifest', prepare: restore },
  ];
}

/** For labels that no DaemonSet selects any more, as when the Installation was deleted during the move's last steps. */
export function labelRemoval({ view }: ReadTools): TeardownStage {
  const left = async (): Promise<string[]> => {
    const labelled = await readLabelledNodes(view);
    return labelled.length > 0 && !(await view.get(DaemonSet, inSystem(NODE))) ? labelled : [];
  };
  return {
    name: 'labels',
    prepare: async () => relabel(await left()),
    awaits: async () => ((await left()).length > 0 ? ["the move's label to be taken off the nodes"] : []),
  };
}
