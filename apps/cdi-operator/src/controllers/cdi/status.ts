/** What CDI adds to the status that `defineLifecycle` keeps. */
import {
  findCondition,
  isTrue,
  joinMessages,
  type LifecycleHooks,
  type Metrics,
  type OwnConditions,
} from '@operators/core';
import type { CDI } from '../../api/cdi.ts';
import type { Model } from './resolve.ts';

const IGNORED = 'SettingsIgnored';
const LONGEST_WARNING = 500;

/** The settings that have no effect. It is known of patches only once the model has been rendered. */
export function warningsOf(model: Model): string[] {
  const all = [...model.warnings, ...model.patchWarnings()];
  return all.map(({ field, message }) => `${field}: ${message}`.slice(0, LONGEST_WARNING));
}

/** Upstream's CDI has no such condition, so it appears only once there is something to say. */
const ownConditions: OwnConditions<CDI, Model> = ({ resource, events }, { model, blocked }) => {
  // A blocked pass may not have tried every patch.
  if (!model || blocked) return [];
  const warnings = warningsOf(model);
  const before = findCondition(resource, IGNORED);
  if (warnings.length === 0) return before ? [{ type: IGNORED, status: false }] : [];
  const message = joinMessages(warnings);
  if (message !== before?.message) events.emit(resource, { type: 'Warning', reason: IGNORED, message });
  return [{ type: IGNORED, status: true, reason: 'NoEffect', message }];
};

export function statusHooks(metrics: Metrics): Pick<LifecycleHooks<CDI, Model>, 'conditions' | 'observe'> {
  const ready = metrics.gauge(
    'kubevirt_cdi_cr_ready',
    '1 when CDI is available, 0 when it is neither available nor progressing, -1 until that is known.',
  );
  ready.set(-1);
  return {
    conditions: ownConditions,
    observe(resource) {
      if (isTrue(resource, 'Available')) ready.set(1);
      else if (!isTrue(resource, 'Progressing')) ready.set(0);
    },
  };
}
