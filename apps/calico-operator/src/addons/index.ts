import type { Reconciler, Setting } from '@operators/core';
import type { Config } from '../environment.ts';
import type { Addon } from './addon.ts';
import { apiServer } from './api-server.ts';
import { goldmane } from './goldmane.ts';
import { addonReconciler } from './reconciler.ts';
import { tierReconciler } from './tier-reconciler.ts';
import { whisker } from './whisker.ts';

/** Each comes after those that it needs. */
const ADDONS: readonly Addon[] = [apiServer, goldmane, whisker];

export function addonReconcilers(setting: Setting<Config>): Reconciler[] {
  return [...ADDONS.map((addon) => addonReconciler(addon, setting)), tierReconciler(ADDONS, setting)];
}
