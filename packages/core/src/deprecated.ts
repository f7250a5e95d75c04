import type { DeletionImpact } from './controller/reconciler.ts';
import type { StartupContext } from './runtime/operator.ts';

/** @deprecated Use {@link StartupContext}. */
export type Setting<Config> = StartupContext<Config>;
/** @deprecated Use {@link DeletionImpact}. */
export type Stakes = DeletionImpact;
