import type { Component, Pass, View } from '@operators/core';
import { APIServer, CLUSTER } from '../../api/kinds.ts';
import { ConsoleQuickStart, ImageStream } from '../../api/operands/openshift.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import { nodesFor } from '../../common/nodes.ts';
import { isManaged } from '../../names.ts';
import { componentRouteStatus, findDownloadHost } from './download-host.ts';
import type { Facts } from './model.ts';
import { csvAnnotation } from './olm.ts';
import { builtInsReportedBy } from './render/boot-images.ts';
import { imageStreamParts } from './render/data-files.ts';
import { builtInParts } from './render/index.ts';
import { prepareUpgrade, upgradingFrom } from './upgrade.ts';

/** What the resources of the other operators depend on. Admission needs no more than this. */
export async function clusterFacts(context: Context, view: View, { spec }: HyperConverged): Promise<Facts> {
  const { config } = context;
  const types = [...new Set([...builtInParts(config).map(({ type }) => type), ConsoleQuickStart, ImageStream])];
  const [data, openShift, nodes, served] = await Promise.all([
    context.data(),
    context.openShift(view),
    view.list(nodesFor(spec?.workloads?.nodePlacement)),
    Promise.all(types.map((type) => view.serves(type))),
  ]);
  const apiServer = openShift && (await view.get(APIServer, CLUSTER));
  return { config, data, openShift, nodes, apiServer, unserved: types.filter((_, index) => !served[index]) };
}

async function foreignStreams({ view, resource }: Pass<HyperConverged>, { data }: Facts): Promise<string[]> {
  const parts = imageStreamParts(data, resource.spec?.commonBootImageNamespace);
  const streams = await Promise.all(parts.map((part) => view.get(ImageStream, part)));
  return streams.flatMap((stream) => (stream && !isManaged(stream) ? [stream.metadata.name] : []));
}

export interface Gathered {
  facts: Facts;
  /** The work of a pass that belongs to no operand. */
  chores: Component[];
  /** What is wrong, and holds nothing else up. */
  faults: Error[];
  /** With no status to put them in, faults end the command. */
  strict: boolean;
}

export async function gather(context: Context, pass: Pass<HyperConverged>): Promise<Gathered> {
  const strict = pass.mode === 'render';
  const facts = await clusterFacts(context, pass.view, pass.resource);
  // A file cannot say which APIs a cluster serves.
  if (strict) facts.unserved = [];
  if (pass.mode === 'preview' && facts.data.bootImages.length === 0)
    facts.data = { ...facts.data, bootImages: builtInsReportedBy(pass.resource) };
  const chores: Component[] = [];

  const from = upgradingFrom(pass.resource, facts.config);
  if (from !== undefined) {
    const upgrade = await prepareUpgrade(pass, facts, from);
    facts.frozenNetwork = upgrade.network;
    chores.push({ name: 'upgrade', remove: upgrade.remove });
  }
  if (facts.openShift) {
    [facts.download, facts.foreignStreams] = await Promise.all([findDownloadHost(pass), foreignStreams(pass, facts)]);
    chores.push({ name: 'download host', amend: await componentRouteStatus(pass, facts.download) });
  }
  const csv = csvAnnotation(facts.config, await context.self(pass.view), pass.resource);
  chores.push({ name: 'ClusterServiceVersion', amend: csv.amend });
  return { facts, chores, faults: strict ? [] : csv.faults, strict };
}
