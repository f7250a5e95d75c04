/**
 * What CDI adds to the status that `defineLifecycle` keeps: the phase, Available, Progressing, Degraded and their
 * summaries. A condition of CDI's own goes in a `conditions` hook, beside `observe`.
 */
import { isTrue, type LifecycleHooks, type Metrics } from '@operators/core';
import type { CDI } from '../../api/cdi.ts';
import type { Model } from './resolve.ts';

export function statusHooks(metrics: Metrics): Pick<LifecycleHooks<CDI, Model>, 'conditions' | 'observe'> {
  const ready = metrics.gauge(
    'kubevirt_cdi_cr_ready',
    '1 when CDI is available, 0 when it is neither available nor progressing, -1 until that is known.',
  );
  ready.set(-1);
  return {
    observe(resource) {
      if (isTrue(resource, 'Available')) ready.set(1);
      else if (!isTrue(resource, 'Progressing')) ready.set(0);
    },
  };
}
