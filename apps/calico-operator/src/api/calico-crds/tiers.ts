/** The tiers that Calico makes itself, and that nobody may change. */
export const BUILT_IN_TIERS: readonly { name: string; defaultAction: string; order: number }[] = [
  { name: 'kube-admin', defaultAction: 'Pass', order: 1000 },
  { name: 'kube-baseline', defaultAction: 'Pass', order: 10_000_000 },
  { name: 'default', defaultAction: 'Deny', order: 1_000_000 },
];
