import { hash } from 'node:crypto';
import type { Component, ResourceType, StringMap } from '@operators/core';
import type { APIServer } from '../../api/kinds.ts';
import { type HyperConverged, type Spec, specOf } from '../../api/v1beta1.ts';
import { nodeFacts, type NodeFacts, type SlimNode } from '../../common/nodes.ts';
import type { OpenShift } from '../../common/openshift.ts';
import type { Config } from '../../config.ts';
import type { DataFiles } from './data/files.ts';
import type { DownloadHost, DownloadServer } from './download-host.ts';
import { resolveTls, type Tls } from './tls.ts';

/** What the environment, the data files and the cluster say. */
export interface Facts {
  config: Config;
  data: DataFiles;
  openShift: OpenShift | undefined;
  nodes: readonly SlimNode[];
  apiServer: APIServer | undefined;
  /** The kinds of operand that the cluster has no API for. */
  unserved: readonly ResourceType[];
  downloadServer?: DownloadServer | undefined;
  download?: DownloadHost | undefined;
  /** The names of the image streams that we ship, and that someone else has made first. */
  foreignStreams?: readonly string[];
  /** The boot images' schedule as the live SSP has it, if the status has none. */
  liveSchedule?: string | undefined;
  /** The work of a pass that belongs to no operand. */
  extraComponents?: readonly Component[];
  /** What is wrong, and holds nothing else up. */
  faults?: readonly Error[];
}

/** All that operands are rendered from. */
export interface Model extends Omit<Facts, 'nodes' | 'apiServer'> {
  namespace: string;
  spec: Spec;
  annotations: StringMap;
  nodes: NodeFacts;
  tls: Tls;
  /** When the built-in boot images are refreshed. */
  schedule: string | undefined;
}

const DRAWN_SCHEDULE = /^\d+ \d+\/12 \* \* \*$/;

/** The schedule is drawn from the resource's UID, so that clusters do not all import at once, and then kept. */
function scheduleOf({ metadata: { uid }, status }: HyperConverged, live: string | undefined): string | undefined {
  if (status?.dataImportSchedule) return status.dataImportSchedule;
  if (live && DRAWN_SCHEDULE.test(live)) return live;
  if (uid === undefined) return undefined;
  const draw = hash('sha256', uid, 'buffer').readUInt32BE();
  return `${draw % 60} ${Math.floor(draw / 60) % 12}/12 * * *`;
}

/** Throws `InvalidInput`. */
export function resolve(resource: HyperConverged, { nodes, apiServer, ...facts }: Facts): Model {
  const spec = specOf(resource);
  return {
    ...facts,
    namespace: facts.config.OPERATOR_NAMESPACE,
    spec,
    annotations: resource.metadata.annotations ?? {},
    nodes: nodeFacts(nodes, spec.workloads?.nodePlacement),
    tls: resolveTls(spec.tlsSecurityProfile, apiServer),
    schedule: scheduleOf(resource, facts.liveSchedule),
  };
}
