/** What `status` knows of an installation. `-o json` prints it as it is. */
import type { ObjectRef } from '../../object/types.ts';
import type { Condition } from '../../object/conditions.ts';

export type State = 'ready' | 'progressing' | 'failing';

export interface ObjectReport extends ObjectRef {
  state: State;
  message: string;
  /** What to do, where that takes more than the message to know. */
  remedy?: string | undefined;
}

export interface ComponentReport {
  name: string;
  state: State;
  /** What it waits for, if it has not been reached. */
  waitingFor?: string | undefined;
  /** How many objects it holds. */
  size: number;
  /** Its workloads and operands, and any other object that is not as it should be. */
  objects: ObjectReport[];
}

export interface CertificateReport {
  namespace: string | undefined;
  secret: string;
  notAfter: string;
}

export interface ResourceReport extends ObjectRef {
  state: State;
  phase?: string | undefined;
  conditions: readonly Condition[];
  components: ComponentReport[];
}

export interface Blocker {
  reason: string;
  message: string;
  remedy: string;
}

export interface Report {
  operator: ObjectReport;
  resources: ResourceReport[];
  certificates: CertificateReport[];
  /** What limits the verdict: reads that were forbidden, and another operator in charge. */
  notes: string[];
  /** The first thing to put right. Absent when all is well. */
  blocker?: Blocker | undefined;
}

export function worst(parts: readonly { state: State }[]): State {
  return (['failing', 'progressing'] as const).find((state) => parts.some((part) => part.state === state)) ?? 'ready';
}
