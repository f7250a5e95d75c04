import { brokenAdmission } from './admission.ts';
import { clockJump } from './clock.ts';
import { caRotation, clientRotation } from './credentials.ts';
import { etcdRestore } from './rewind.ts';
import type { Scenario } from './scenario.ts';
import { goaway, retryAfter } from './shedding.ts';

/** Things that happen to real clusters. Each leaves the installation as it found it, so they can share one. */
export const INCIDENTS: Record<string, Scenario> = {
  'etcd-behind': etcdRestore('behind'),
  'etcd-bumped': etcdRestore('bumped'),
  'etcd-overtaken': etcdRestore('overtaken'),
  admission: brokenAdmission,
  goaway,
  'retry-after': retryAfter,
  ca: caRotation,
  'client-cert': clientRotation,
  clock: clockJump,
};
