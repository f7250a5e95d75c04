import type { Component, PassTools, ResourceType, Watch } from '@operators/core';

/**
 * Work that runs inside the passes of the HyperConverged, whether that is missing, paused or invalid. It is no
 * reconciler of its own, because its objects and its failures belong in the status, which has one writer.
 */
export interface SubReconciler {
  /** The kinds that it makes. */
  owns: readonly ResourceType[];
  watches: readonly Watch[];
  components(tools: PassTools): Promise<Component[]>;
}
