/** Shapes that several operands have. Like the other files here, it lists only the fields that this operator uses. */
import type { labelSelector, resourceRequirements } from '@operators/apis';
import type * as z from 'zod';

export type LabelSelector = z.infer<typeof labelSelector>;
export type Resources = Pick<z.infer<typeof resourceRequirements>, 'limits' | 'requests'>;
export type PullPolicy = 'Always' | 'IfNotPresent' | 'Never';

/** A setting that is turned on by being there. */
export type Present = Record<string, never>;

interface CertificateTimes {
  duration?: string;
  renewBefore?: string;
}

export interface CertConfig {
  ca?: CertificateTimes;
  server?: CertificateTimes;
}

export interface VersionedStatus {
  observedVersion?: string;
}
