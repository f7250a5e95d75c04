import type { Reconciler, Setting } from '@operators/core';
import type { Config } from '../../config.ts';
import type { Addon } from './addon.ts';
import { apiServer } from './render/api-server.ts';
import { goldmane } from './render/goldmane.ts';
import { addonReconciler } from './reconciler.ts';
import { tierReconciler } from '../tier/reconciler.ts';
import { whisker } from './render/whisker.ts';

/** Each comes after those that it needs. */
const ADDONS: readonly Addon[] = [apiServer, goldmane, whisker];

export function addonReconcilers(setting: Setting<Config>): Reconciler[] {
  return [...ADDONS.map((addon) => addonReconciler(addon, setting)), tierReconciler(ADDONS, setting)];
}
