import { OperatorError } from '../errors.ts';
import type { Logger } from '../telemetry/log.ts';

/** Logs why a pass has failed, or with no fault that the failures are over. Only a bug gets its stack. */
export function complain(log: Logger, faults: readonly Error[]): void {
  if (faults.length === 0) log.info('recovered');
  for (const fault of faults) {
    const bug = fault instanceof TypeError || fault instanceof RangeError || fault instanceof ReferenceError;
    if (fault instanceof OperatorError) log.warn({ reason: fault.reason }, fault.message);
    else log.error(bug ? { stack: fault.stack } : {}, fault.message);
  }
}
