/** A failure that an operator can explain. `reason` goes into a condition as it is. */
export class OperatorError extends Error {
  readonly reason: string;
  /** False when only a change in the cluster can help, which a watch will report. */
  readonly retry: boolean;

  constructor(reason: string, message: string, options: { retry?: boolean; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.reason = reason;
    this.retry = options.retry ?? false;
  }
}

/** No fault: the pass waits for work that is under way elsewhere. `status` and `diff` look there for the cause. */
export class Postponed extends OperatorError {}

export interface Problem {
  /** The path of the field, such as `spec.certConfig.ca.renewBefore`. */
  field: string;
  message: string;
}

/** A resource asks for something that cannot be done. It names every field at fault. */
export class InvalidInput extends OperatorError {
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[], reason = 'InvalidConfiguration') {
    const all = 'field' in problems ? [problems] : problems;
    super(reason, all.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join('; '));
    this.problems = all;
  }
}

/** The pass acted on a view that the cluster has left behind. It runs again at once, and nothing is reported. */
export class StaleView extends OperatorError {
  constructor(message: string, cause?: unknown) {
    super('StaleView', message, { retry: true, cause });
  }
}

/** A mistake in a flag, file or variable. The command line prints the message alone. */
export class UsageError extends Error {}

export function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

export function messageOf(thrown: unknown): string {
  return toError(thrown).message;
}

export function reasonOf(error: Error | undefined, fallback: string): string {
  return error instanceof OperatorError ? error.reason : fallback;
}

export function deservesRetry(error: Error): boolean {
  return !(error instanceof OperatorError) || error.retry;
}
