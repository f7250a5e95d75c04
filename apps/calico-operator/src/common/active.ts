import { ConfigMap, type Metrics, type PassTools } from '@operators/core';
import { ACTIVE_OPERATOR, SYSTEM } from '../names.ts';

async function rival({ view, namespace }: PassTools): Promise<{ claim: ConfigMap; active: string } | undefined> {
  const claim = await view.get(ConfigMap, { name: ACTIVE_OPERATOR, namespace: SYSTEM });
  const active = claim?.data?.['active-namespace'];
  return claim && active && active !== namespace ? { claim, active } : undefined;
}

/** False while an operator in another namespace runs Calico. Every controller then writes nothing. */
export async function isActive(tools: PassTools): Promise<boolean> {
  return (await rival(tools)) === undefined;
}

/** As {@link isActive}, for the one controller that also says so: in a metric, and once in an event and the log. */
export function activeAnnouncer(metrics: Metrics): (tools: PassTools) => Promise<boolean> {
  const gauge = metrics.gauge(
    'tigera_operator_active',
    '1 while this operator runs Calico, 0 while one in another namespace does.',
  );
  let told: string | undefined;
  return async (tools) => {
    const other = await rival(tools);
    gauge.set(Number(!other));
    if (other && other.active !== told) {
      const message =
        `The operator in ${tools.namespace} is passive, because ConfigMap ${SYSTEM}/${ACTIVE_OPERATOR} names ${other.active}. ` +
        'To hand over, change its active-namespace.';
      tools.log.warn(message);
      tools.events.emit(other.claim, { type: 'Warning', reason: 'OperatorPassive', message });
    }
    told = other?.active;
    return !other;
  };
}
