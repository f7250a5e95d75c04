/** All that a rollout remembers. It lives in a ConfigMap beside the DaemonSet. */
import type { RolloutRequest } from '../apply/progress.ts';
import { field, parseJson } from '../object/json.ts';
import { ConfigMap, type DaemonSet } from '../object/kinds.ts';
import { typeMeta } from '../object/meta.ts';
import type { Locator } from '../object/types.ts';
import type { Revision } from './revision.ts';
import type { RolloutSpec } from './spec.ts';

/** A node whose pod is awaited. */
export interface Down {
  node: string;
  since: number;
  /** The pod that we deleted, and the id of the revision that was to follow. Absent if it went down by itself. */
  replaced?: { uid: string | undefined; to: string; isRenewal: boolean } | undefined;
}

export interface Soak {
  since: number;
  /** Each pod's UID, and a text that changes when it restarts or turns unready. */
  pods: { node: string; uid: string | undefined; run: string }[];
}

/** One try at one revision. */
export interface Attempt {
  stage: 'Canary' | 'Batches';
  /** The nodes that neither count as failures nor are waited for. */
  excused: string[];
  wasDown: boolean;
  down: Down[];
  /** The UIDs of the pods that an earlier try left unready. */
  leftBroken: (string | undefined)[];
  /** The nodes that got the target, and were given up on without counting as its failure. */
  lost: string[];
  /** The UIDs of old pods that have read the target's ConfigMaps. */
  touched: (string | undefined)[];
  soak?: Soak | undefined;
  approved?: boolean | undefined;
  /** A person has agreed that nodes lose their pods. */
  mayEvict?: boolean | undefined;
  failure?: { message: string; node?: string | undefined } | undefined;
  aborted?: boolean | undefined;
  /** The values of the annotations that were acted on, or were there when it began. */
  requests: Partial<Record<RolloutRequest, string | undefined>>;
}

/** Where a rollout goes, and how. */
export interface Course {
  good: Revision;
  target: Revision;
  /** With these two it can go on while nothing can be rendered. The DaemonSet has no template. */
  daemonSet: DaemonSet;
  spec: RolloutSpec;
  /** Why the changed nodes cannot go back. */
  oneWay?: string | undefined;
}

export interface ActiveState extends Course, Attempt {
  /** The resource's, when it last asked for the target. */
  generation: number | undefined;
  /** What was last recorded in an event. */
  announced?: string | undefined;
}

export interface CompleteState {
  stage: 'Complete';
  id: string;
  /** The nodes that were left to Kubernetes, each with the reason. */
  skipped: { node: string; why: string }[];
}

export type State = ActiveState | CompleteState;

const KEY = 'rollout.json';
const FORMAT = 1;

export const stateAt = ({ name, namespace }: Locator): Locator => ({ name: `${name}-rollout`, namespace });

export function readState(live: ConfigMap | undefined): State | undefined {
  const state = parseJson(live?.data?.[KEY]);
  return field(state, 'format') === FORMAT ? (state as State) : undefined;
}

/** It bears the DaemonSet's labels, so that the reconciler's watch of its own ConfigMaps selects it. */
export function stateObject({ metadata }: DaemonSet, state: State): ConfigMap {
  return {
    ...typeMeta(ConfigMap),
    metadata: { ...stateAt(metadata), labels: metadata.labels },
    data: { [KEY]: JSON.stringify({ ...state, format: FORMAT }) },
  };
}
