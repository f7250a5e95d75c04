import { Metrics } from '@operators/core';
import type { Facts } from './gather.ts';

const VM_AWARE_PROFILES = ['KubeVirtRelieveAndMigrate', 'DevKubeVirtRelieveAndMigrate', 'LongLifecycle'];

/** Returns the function that sets them. */
export function createClusterGauges(metrics: Metrics): (facts: Facts) => void {
  const ipv6 = metrics.gauge('kubevirt_hco_single_stack_ipv6', '1 on a cluster with IPv6 alone.');
  const misconfigured = metrics.gauge(
    'kubevirt_hco_misconfigured_descheduler',
    '1 when the descheduler has no profile that suits VMs.',
  );
  return ({ openShift, descheduler }) => {
    const suitsVms = descheduler?.spec?.profiles?.some((name) => VM_AWARE_PROFILES.includes(name));
    ipv6.set(Number(openShift?.ipStack === 'IPv6SingleStack'));
    misconfigured.set(Number(descheduler !== undefined && !suitsVms));
  };
}
