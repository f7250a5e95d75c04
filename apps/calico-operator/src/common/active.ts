/** Only one operator runs Calico: the one whose namespace ConfigMap `active-operator` names. */
import { ConfigMap, type Metrics, type PassTools, type ReadTools } from '@operators/core';
import { ACTIVE_OPERATOR, inSystem, SYSTEM } from '../names.ts';

export const ACTIVE_NAMESPACE = 'active-namespace';

/** The ConfigMap, if it names another namespace. */
async function otherClaim({ view, namespace }: ReadTools): Promise<ConfigMap | undefined> {
  const claim = await view.get(ConfigMap, inSystem(ACTIVE_OPERATOR));
  const active = claim?.data?.[ACTIVE_NAMESPACE];
  return active && active !== namespace ? claim : undefined;
}

/** False while an operator in another namespace runs Calico. Every controller then writes nothing. */
export async function isActive(tools: ReadTools): Promise<boolean> {
  return (await otherClaim(tools)) === undefined;
}

/** An {@link isActive} for one controller only: it also sets a metric, and warns once in an event and the log. */
export function reportingIsActive(metrics: Metrics): (tools: PassTools) => Promise<boolean> {
  const help = '1 while this operator runs Calico, 0 while one in another namespace does.';
  const gauge = metrics.gauge('tigera_operator_active', help);
  let reported: string | undefined;
  return async (tools) => {
    const claim = await otherClaim(tools);
    const active = claim?.data?.[ACTIVE_NAMESPACE];
    gauge.set(Number(!claim));
    if (claim && active && active !== reported) {
      const message =
        `The operator in ${tools.namespace} is passive, because ConfigMap ${SYSTEM}/${ACTIVE_OPERATOR} names ${active}. ` +
        `To hand over, change its ${ACTIVE_NAMESPACE}.`;
      tools.log.warn(message);
      tools.events.emit(claim, { type: 'Warning', reason: 'OperatorPassive', message });
    }
    reported = active;
    return !claim;
  };
}
