import type { KubeObject, ResourceType, StringMap } from '@operators/core';
import type { APIServer } from '../../api/kinds.ts';
import { type HyperConverged, type Spec, specOf } from '../../api/v1beta1.ts';
import { nodeFacts, type NodeFacts, type SlimNode } from '../../common/nodes.ts';
import type { OpenShift } from '../../common/openshift.ts';
import type { Config } from '../../config.ts';
import type { Origin } from '../../names.ts';
import type { Data } from './data/files.ts';
import type { DownloadHost } from './download-host.ts';
import { scheduleOf } from './render/boot-images.ts';
import { resolveTls, type Tls } from './tls.ts';

/** What the environment, the data files and the cluster say. */
export interface Facts {
  config: Config;
  data: Data;
  openShift: OpenShift | undefined;
  nodes: readonly SlimNode[];
  apiServer: APIServer | undefined;
  /** The kinds of operand that the cluster has no API for. */
  unserved: readonly ResourceType[];
  download?: DownloadHost | undefined;
  /** The names of the image streams that we ship, and that someone else has made first. */
  foreignStreams?: readonly string[];
  /** During an upgrade: the NetworkAddonsConfig, whose spec is then left as it is. */
  frozenNetwork?: KubeObject | undefined;
}

/** All that operands are rendered from. */
export interface Model extends Origin, Omit<Facts, 'nodes' | 'apiServer'> {
  spec: Spec;
  annotations: StringMap;
  nodes: NodeFacts;
  tls: Tls;
  /** When the built-in boot images are refreshed. */
  schedule: string | undefined;
}

export function originOf(config: Config): Origin {
  return { namespace: config.OPERATOR_NAMESPACE, version: config.HCO_KV_IO_VERSION };
}

/** Throws `InvalidInput`. */
export function modelOf(resource: HyperConverged, { nodes, apiServer, ...facts }: Facts): Model {
  const spec = specOf(resource);
  return {
    ...facts,
    ...originOf(facts.config),
    spec,
    annotations: resource.metadata.annotations ?? {},
    nodes: nodeFacts(nodes, spec.workloads?.nodePlacement),
    tls: resolveTls(spec.tlsSecurityProfile, apiServer),
    schedule: scheduleOf(resource),
  };
}
