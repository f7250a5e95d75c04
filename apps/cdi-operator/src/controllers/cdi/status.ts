/** What CDI adds to the status that `defineLifecycle` keeps. */
import { isTrue, type LifecycleHooks, type Metrics, type OwnConditions } from '@operators/core';
import type { CDI } from '../../api/cdi.ts';
import type { Model } from './resolve.ts';

/** Beside Available, Progressing, Degraded and their summaries, upstream's CDI has none. */
const ownConditions: OwnConditions<CDI, Model> = () => [];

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
