/** Returns the nodes to the classic manifest, when the Installation is deleted before the move's last step. */
import {
  amend,
  ClusterRole,
  ClusterRoleBinding,
  controllerOf,
  DaemonSet,
  Deployment,
  isTerminating,
} from '@operators/core';
import type { Amendment, Component, KubeObject, ReadTools, ResourceType, TeardownStage, View } from '@operators/core';
import { Installation } from '../../api/installation.ts';
import { ACCOUNTS, inManifest, isConfined, NOT_MOVED, putBack, selectsByLabel } from '../../common/manifest/marks.ts';
import { TYPHA_AUTOSCALER } from '../../common/manifest/marks.ts';
import { type MovingNode, readMovingNodes } from '../../common/manifest/nodes.ts';
import { readLabelledNodes, readManifestNode } from '../../common/manifest/presence.ts';
import { inSystem, NODE, TYPHA } from '../../names.ts';
import { labelNode, LABELS_AT_ONCE } from './render/move.ts';

interface Move {
  old: DaemonSet;
  nodes: readonly MovingNode[];
}

/** A move that can be undone. There is none if our DaemonSet was orphaned, since that keeps its nodes. */
async function readUndoable(view: View): Promise<Move | undefined> {
  const old = await readManifestNode(view);
  const own = old && (await view.get(DaemonSet, inSystem(NODE)));
  if (!old || (own && !(controllerOf(own) && selectsByLabel(own)))) return undefined;
  const living = own && !isTerminating(own) ? own : undefined;
  return { old, nodes: isConfined(old) ? await readMovingNodes(view, old, living) : [] };
}

const relabel = (names: readonly string[], value?: string): Component[] => [
  { name: 'node labels', amend: names.slice(0, LABELS_AT_ONCE).map((name) => labelNode(name, value)) },
];

/** A node that is down holds nothing up. */
function lateNode({ nodes }: Move): string[] {
  const late = nodes.find(({ hasMoved, isReady, isUp, suits }) => !hasMoved && !isReady && isUp && suits.manifest);
  return late ? [`the manifest's ${NODE} to be ready on node ${late.name}`] : [];
}

/** One node at a time, save those that have no working calico-node to lose. */
function returnNodes(move: Move): Component[] {
  const moved = move.nodes.filter(({ hasMoved }) => hasMoved);
  const broken = moved.filter(({ isReady }) => !isReady);
  const next = broken.length > 0 || lateNode(move).length > 0 ? broken : moved.slice(0, 1);
  const names = next.map(({ name }) => name);
  return relabel(names, selectsByLabel(move.old) ? NOT_MOVED : undefined);
}

function nodesToReturn(move: Move): string[] {
  const moved = move.nodes.filter(({ hasMoved }) => hasMoved);
  const [awaited = `node ${moved[0]?.name ?? ''} to move back`] = lateNode(move);
  return moved.length > 0 ? [`${awaited} (${moved.length} of ${move.nodes.length} nodes are still to return)`] : [];
}

/** Ours may hold the port that the manifest's needs. */
async function returnTypha(view: View): Promise<Component[]> {
  const own = await view.get(Deployment, inSystem(TYPHA));
  const remove = own && controllerOf(own) ? [{ type: Deployment, ...inSystem(TYPHA) }] : [];
  const scaled = [TYPHA, TYPHA_AUTOSCALER].map((name) =>
    amend({ type: Deployment, ...inManifest(name), edit: putBack }),
  );
  return [{ name: TYPHA, remove, amend: scaled }];
}

/** The Go operator takes the manifest's RBAC over as it begins, and the garbage collector would now remove that. */
function sparedAccess(): Amendment[] {
  const edit = ({ metadata }: KubeObject): void => {
    metadata.ownerReferences = metadata.ownerReferences?.filter(({ kind }) => kind !== Installation.kind);
  };
  const kinds: ResourceType[] = [ClusterRole, ClusterRoleBinding];
  return kinds.flatMap((type) =>
    [...ACCOUNTS, `${NODE}-migration`].map((name) => ({ type, name, edit, unwatched: true })),
  );
}

function returnDaemonSet({ old }: Move): Component[] {
  return [
    { name: 'access', amend: selectsByLabel(old) ? sparedAccess() : [] },
    { name: NODE, needs: ['access'], amend: [amend({ type: DaemonSet, ...inManifest(NODE), edit: putBack })] },
  ];
}

/** These come before anything of the operator's is removed. */
export function wayBack({ view }: ReadTools): TeardownStage[] {
  const during =
    <T>(act: (move: Move) => T[] | Promise<T[]>) =>
    async (): Promise<T[]> => {
      const move = await readUndoable(view);
      return move ? act(move) : [];
    };
  return [
    { name: 'nodes', prepare: during(returnNodes), awaits: during(nodesToReturn) },
    // Until the manifest's pod has started, the last node's CNI plugin still uses our account.
    { name: 'Typha', prepare: during(() => returnTypha(view)), awaits: during(lateNode) },
    { name: 'manifest', prepare: during(returnDaemonSet) },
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

/** What `uninstall` says beside a manifest, in place of the usual warnings. */
export async function wayBackWarnings(view: View): Promise<string[] | undefined> {
  const move = await readUndoable(view);
  const again =
    'tigera/operator began this move, and deleted its kube-controllers: apply the manifest again afterwards.';
  return (
    move && [
      'The classic manifest stays, and any node that has moved from it returns to it.',
      ...(selectsByLabel(move.old) ? [again] : []),
    ]
  );
}
