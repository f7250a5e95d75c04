/** Names that a release has exported, and that new code should not use. They keep working. */
import type { DeletionImpact } from './controller/reconciler.ts';
import type { StartupContext } from './runtime/operator.ts';

/** @deprecated Use {@link StartupContext}. */
export type Setting<Config> = StartupContext<Config>;
/** @deprecated Use {@link DeletionImpact}. */
export type Stakes = DeletionImpact;

// These are the engine's own parts, which no operator should need.
export { /** @deprecated */ withLabels, /** @deprecated */ withLabelsThroughout } from './apply/policy.ts';
export { /** @deprecated */ type Term } from './apply/writer.ts';
export { /** @deprecated */ Informer } from './cache/informer.ts';
export { /** @deprecated */ prepareKeys } from './certificates/keys.ts';
export { /** @deprecated */ bundleOf, /** @deprecated */ USAGE_OIDS } from './certificates/pem.ts';
export { /** @deprecated */ renewalTime } from './certificates/renewal.ts';
export { /** @deprecated */ BUNDLE_KEY } from './certificates/sync.ts';
export { /** @deprecated */ renderFile } from './cli/render.ts';
export { /** @deprecated */ structuralSchema } from './crd/schema.ts';
export { /** @deprecated */ deservesRetry } from './errors.ts';
export { /** @deprecated */ problemsOf } from './input/validate.ts';
export { /** @deprecated */ Election, /** @deprecated */ type ElectionOptions } from './leader/election.ts';
export { /** @deprecated */ versionStep, /** @deprecated */ type VersionStep } from './lifecycle/versions.ts';
export {
  /** @deprecated */ type Difference,
  /** @deprecated */ merge,
  /** @deprecated */ type Merged,
  /** @deprecated */ type MergeOptions,
} from './merge/merge.ts';
export { /** @deprecated */ DEFAULT_RULES } from './merge/rules.ts';
export { /** @deprecated */ mergePatchBetween } from './object/json.ts';
export { /** @deprecated */ isNewer } from './object/meta.ts';
export { /** @deprecated */ Queue, /** @deprecated */ type QueueOptions } from './queue/queue.ts';
export { /** @deprecated */ parseAddress } from './server/server.ts';
export { /** @deprecated */ diagnosePod, /** @deprecated */ type Finding } from './status/pods.ts';
export { /** @deprecated */ podCounts } from './status/workloads.ts';
export {
  /** @deprecated */ noEvents,
  /** @deprecated */ Recorder,
  /** @deprecated */ type RecorderOptions,
} from './telemetry/events.ts';
export { /** @deprecated */ LOG_LEVELS } from './telemetry/log.ts';
export { /** @deprecated */ systemClock } from './time/clock.ts';
export { /** @deprecated */ WEBHOOK_LIMITS } from './webhooks/review.ts';
