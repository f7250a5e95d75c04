import type { Component, ReadPass, View } from '@operators/core';
import type { BootImageTemplate } from '../../api/hyperconverged.ts';
import { APIServer, CLUSTER } from '../../api/kinds.ts';
import { ImageStream } from '../../api/operands/openshift.ts';
import { SSP } from '../../api/operands/ssp.ts';
import { HyperConverged } from '../../api/v1beta1.ts';
import { Context } from '../../common/context.ts';
import { nodesFor } from '../../common/nodes.ts';
import { isManaged } from '../../names.ts';
import { dataFiles } from './data/files.ts';
import { componentRouteStatus, findDownloadHost, findDownloadServer } from './download-host.ts';
import { csvAnnotation } from './olm.ts';
import { builtInsReportedBy } from './render/boot-images.ts';
import { imageStreamParts } from './render/data-files.ts';
import { ssp } from './render/ssp.ts';
import type { Facts } from './resolve.ts';
import { obsoleteObjects, upgradeSteps } from './upgrade.ts';
import { ownedKinds } from './watches.ts';

/** What the resources of the other operators depend on. Admission needs no more than this. */
export async function clusterFacts(context: Context, view: View, { spec }: HyperConverged): Promise<Facts> {
  const { config } = context;
  const [data, openShift, nodes, served] = await Promise.all([
    dataFiles(config),
    context.openShift(view),
    view.list(nodesFor(spec?.workloads?.nodePlacement)),
    Promise.all(ownedKinds(config).map(async ({ type }) => ({ type, isServed: await view.serves(type) }))),
  ]);
  const apiServer = openShift && (await view.get(APIServer, CLUSTER));
  const unserved = served.flatMap(({ type, isServed }) => (isServed ? [] : [type]));
  return { config, data, openShift, nodes, apiServer, unserved };
}

async function foreignStreams({ view, resource }: ReadPass<HyperConverged>, { data }: Facts): Promise<string[]> {
  const parts = imageStreamParts(data, resource.spec?.commonBootImageNamespace);
  const streams = await Promise.all(parts.map((part) => view.get(ImageStream, part)));
  return streams.flatMap((stream) => (stream && !isManaged(stream) ? [stream.metadata.name] : []));
}

/** A restored HyperConverged has lost its status and its UID, and only the SSP still knows the schedule. */
async function liveSchedule(
  { view, namespace, resource }: ReadPass<HyperConverged>,
  { data }: Facts,
): Promise<string | undefined> {
  if (resource.status?.dataImportSchedule) return undefined;
  const live = await view.get(SSP, { name: ssp.name, namespace });
  const isAsShipped = ({ metadata }: BootImageTemplate): boolean =>
    data.bootImages.some((file) => file.metadata?.name === metadata?.name) &&
    !resource.spec?.dataImportCronTemplates?.some((own) => own.metadata?.name === metadata?.name);
  return live?.spec?.commonTemplates.dataImportCronTemplates?.find(isAsShipped)?.spec?.schedule;
}

export async function gather(context: Context, pass: ReadPass<HyperConverged>): Promise<Facts> {
  const { view, resource, host } = pass;
  const facts = await clusterFacts(context, view, resource);
  if (!host && facts.data.bootImages.length === 0)
    facts.data = { ...facts.data, bootImages: builtInsReportedBy(resource) };
  facts.liveSchedule = await liveSchedule(pass, facts);

  const extraComponents: Component[] = [];
  const upgrade = await upgradeSteps(facts.config, pass);
  if (upgrade) extraComponents.push({ name: 'upgrade', remove: await obsoleteObjects(facts.config, pass, upgrade) });
  if (facts.openShift) {
    [facts.downloadServer, facts.download, facts.foreignStreams] = await Promise.all([
      findDownloadServer(pass, facts.config),
      findDownloadHost(pass),
      foreignStreams(pass, facts),
    ]);
    const served = facts.downloadServer && facts.download;
    extraComponents.push({ name: 'download host', amend: await componentRouteStatus(pass, served) });
  }
  const { amend, faults } = csvAnnotation(facts.config, await context.self(view), resource);
  return { ...facts, faults, extraComponents: [...extraComponents, { name: 'ClusterServiceVersion', amend }] };
}
