import { field, isList, parseJson, valueAt } from '../object/json.ts';

/** The API server answered, and the answer was no. */
export class ApiError extends Error {
  readonly code: number;
  /** Kubernetes' own word for it, such as `AlreadyExists`. */
  readonly reason: string;
  readonly retryAfterMs: number | undefined;
  /** The `reason` of each of the answer's causes. */
  readonly causes: readonly unknown[];

  constructor(code: number, status: unknown, retryAfter?: string) {
    const message = field(status, 'message');
    const reason = field(status, 'reason');
    super(typeof message === 'string' ? message : `the API server answered ${code}`);
    this.code = code;
    this.reason = typeof reason === 'string' ? reason : '';
    const seconds = Number(retryAfter ?? valueAt(status, ['details', 'retryAfterSeconds']));
    this.retryAfterMs = seconds >= 0 ? seconds * 1000 : undefined;
    const causes = valueAt(status, ['details', 'causes']);
    this.causes = isList(causes) ? causes.map((cause) => field(cause, 'reason')) : [];
  }

  static fromBody(code: number, body: string, retryAfter?: string): ApiError {
    return new ApiError(code, parseJson(body), retryAfter);
  }
}

/** No answer came. A write may have landed all the same. */
export class ConnectionError extends Error {
  constructor(server: string, cause: Error) {
    const detail = cause.cause instanceof Error ? cause.cause : cause;
    super(`cannot reach the API server at ${server}: ${detail.message || String(field(detail, 'code'))}`, { cause });
  }
}

export function hasCode(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The connection ended while a request waited for its answer. */
export class ConnectionLost extends Error {}

/** The server did not act on the request, and never will: it refused the stream, or was already going away. */
export class NotProcessed extends Error {
  constructor() {
    super('it took no more requests on the connection');
  }
}
