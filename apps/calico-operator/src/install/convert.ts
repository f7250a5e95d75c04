/** The command `convert`, which prints the Installation that says what a classic manifest says. */
import { type Printer, typeMeta, UsageError } from '@operators/core';
import { Installation } from '../api/installation.ts';
import { refuseCanal, refusedMove } from '../common/manifest/obstacles.ts';
import { readKeptSettings, readManifest } from '../common/manifest/read.ts';
import { withSettings } from '../common/manifest/settings.ts';
import { SYSTEM_DAEMON_SETS } from '../common/watches.ts';
import type { Config } from '../config.ts';
import { DEFAULT } from '../names.ts';

export const convertCommand: Printer<Config> = {
  description: "print the Installation that keeps a classic manifest's settings; changes nothing",
  async print(view, { config, namespace }) {
    refuseCanal((await view.list(SYSTEM_DAEMON_SETS)).map(({ metadata }) => metadata.name));
    const resource = await view.get(Installation, { name: DEFAULT });
    const { conversion } = (await readManifest({ view, namespace }, config)) ?? {};
    if (conversion?.obstacles.length) throw refusedMove(conversion.obstacles);
    const carried = conversion?.spec ?? (await readKeptSettings(view, resource));
    if (!carried)
      throw new UsageError(
        'there is nothing to convert: kube-system has no DaemonSet calico-node, and no settings of one are kept',
      );
    const spec = withSettings(resource?.spec ?? {}, carried);
    return { objects: [{ ...typeMeta(Installation), metadata: { name: DEFAULT }, spec }], notes: conversion?.notes };
  },
};
