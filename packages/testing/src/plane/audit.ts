import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { waitFor } from '../wait.ts';

export const WRITE_VERBS: ReadonlySet<string> = new Set(['create', 'update', 'patch', 'delete', 'deletecollection']);

export const AUDIT_POLICY: { rules: object[]; [field: string]: unknown } = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  omitStages: ['RequestReceived'],
  rules: [
    // A delete may ask for a dry run in its body.
    { level: 'Request', userGroups: ['system:serviceaccounts'], verbs: ['delete', 'deletecollection'] },
    { level: 'Metadata', userGroups: ['system:serviceaccounts'] },
  ],
};

/** Here, whoever else is no administrator is an operator too: one that shows a client certificate. */
export const LOCAL_AUDIT_POLICY: object = {
  ...AUDIT_POLICY,
  rules: [
    ...AUDIT_POLICY.rules,
    { level: 'None', userGroups: ['system:masters'] },
    { level: 'Metadata', userGroups: ['system:authenticated'] },
  ],
};

export interface AuditedRequest {
  /** `system:serviceaccount:<namespace>:<name>` */
  user: string;
  verb: string;
  /** Absent, like the four fields after it, for paths such as discovery. */
  resource?: string;
  group?: string;
  subresource?: string;
  namespace?: string;
  name?: string;
  path: string;
  code: number;
  dryRun: boolean;
  /** When the server received it, in milliseconds since the epoch. */
  time: number;
}

export interface AuditFilter {
  /** Include requests for leases. Default `false`. */
  leases?: boolean;
  /** Include watches. Default `true`. */
  watches?: boolean;
}

interface AuditEvent {
  stage: string;
  verb: string;
  requestURI: string;
  requestReceivedTimestamp: string;
  user: { username: string };
  objectRef?: { apiGroup?: string; resource?: string; subresource?: string; namespace?: string; name?: string };
  requestObject?: { dryRun?: string[] };
  responseStatus?: { code: number };
}

/**
 * What service accounts asked of the API server, by the server's own account. A request is logged as its response
 * ends (a watch, as it opens), which can be just after its effect shows: `settle` before counting.
 */
export class Audit {
  readonly #file: string;
  readonly #requests: AuditedRequest[] = [];
  #offset = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** A position to count from. */
  mark(): number {
    return this.#read().length;
  }

  requests(mark = 0, { leases = false, watches = true }: AuditFilter = {}): AuditedRequest[] {
    return this.#read()
      .slice(mark)
      .filter(({ resource, verb }) => (leases || resource !== 'leases') && (watches || verb !== 'watch'));
  }

  /** Every attempt to write, refused ones and dry runs included. */
  writes(mark = 0, filter: AuditFilter = {}): AuditedRequest[] {
    return this.requests(mark, filter).filter(({ verb }) => WRITE_VERBS.has(verb));
  }

  /** Requests answered with 403, those for leases included. */
  forbidden(mark = 0): AuditedRequest[] {
    return this.requests(mark, { leases: true }).filter(({ code }) => code === 403);
  }

  /** Waits until nothing but leases has been written for `quietMs`. */
  async settle(quietMs = 1000, timeoutMs = 60_000): Promise<void> {
    let mark = this.mark();
    let quietSince = performance.now();
    const isQuiet = () => {
      const end = this.mark();
      if (this.writes(mark).length > 0) quietSince = performance.now();
      mark = end;
      return performance.now() - quietSince >= quietMs;
    };
    await waitFor('writes to stop', isQuiet, { timeoutMs }).catch((cause: unknown) => {
      const latest = this.writes().slice(-10);
      const listing = latest.map(({ verb, path, code }) => `\n  ${verb} ${path} ${code}`).join('');
      throw new Error(`Writes did not stop. The latest:${listing}`, { cause });
    });
  }

  #read(): AuditedRequest[] {
    const file = openSync(this.#file, 'r');
    const buffer = Buffer.alloc(fstatSync(file).size - this.#offset);
    readSync(file, buffer, { position: this.#offset });
    closeSync(file);
    const wholeLines = buffer.subarray(0, buffer.lastIndexOf('\n') + 1);
    this.#offset += wholeLines.length;
    for (const line of wholeLines.toString().split('\n').slice(0, -1)) {
      const event = JSON.parse(line) as AuditEvent;
      if ((event.stage === 'ResponseStarted') === (event.verb === 'watch')) this.#requests.push(summarise(event));
    }
    return this.#requests;
  }
}

function summarise(event: AuditEvent): AuditedRequest {
  const { apiGroup, resource, subresource, namespace, name } = event.objectRef ?? {};
  return {
    user: event.user.username,
    verb: event.verb,
    resource,
    group: resource === undefined ? undefined : (apiGroup ?? ''),
    subresource,
    namespace,
    name,
    path: event.requestURI,
    code: event.responseStatus?.code ?? 0,
    dryRun: /[?&]dryRun=/.test(event.requestURI) || Boolean(event.requestObject?.dryRun?.length),
    time: Date.parse(event.requestReceivedTimestamp),
  };
}
