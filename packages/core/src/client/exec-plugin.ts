/**
 * Credentials from a program, by client-go's contract. `@kubernetes/client-node` runs such programs too, but it hides
 * their prompts, gives them neither a terminal nor `KUBERNETES_EXEC_INFO`, and starts one for each waiting request.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { isatty } from 'node:tty';
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { messageOf, UsageError } from '../errors.ts';
import { parseDocuments } from '../input/documents.ts';
import { validate } from '../input/validate.ts';
import { field, isObject } from '../object/json.ts';
import { bearer, checkKeyPair, type Credentials, type Identity } from './credentials.ts';
import type { Environment } from './types.ts';

const V1 = 'client.authentication.k8s.io/v1';
/** Long enough for a login in a browser. Without a limit, one run that hangs would hold up every later request. */
const UNATTENDED_MS = 10 * 60_000;

const ExecConfig = z
  .object({
    apiVersion: z.enum([V1, `${V1}beta1`]),
    command: z.string().min(1),
    args: z.array(z.string()).nullish(),
    env: z.array(z.object({ name: z.string().min(1), value: z.string().nullish() })).nullish(),
    installHint: z.string().nullish(),
    provideClusterInfo: z.boolean().nullish(),
    interactiveMode: z.enum(['Never', 'IfAvailable', 'Always']).nullish(),
  })
  .refine(({ apiVersion, interactiveMode }) => apiVersion !== V1 || interactiveMode, {
    path: ['interactiveMode'],
    error: 'is required',
  });
type ExecConfig = z.infer<typeof ExecConfig>;

export interface ExecContext {
  env: Environment;
  /** Makes a path in the kubeconfig absolute. */
  resolve: (path: string) => string;
  /** `spec.cluster`, for a plugin that asks for it. */
  cluster: () => object;
}

interface Issued {
  identity: Identity;
  expiresAt: number;
}

async function run(config: ExecConfig, context: ExecContext): Promise<string> {
  const { apiVersion, command, interactiveMode, installHint } = config;
  const interactive = interactiveMode !== 'Never' && isatty(0);
  if (interactiveMode === 'Always' && !interactive) throw new Error('it needs a terminal on standard input');
  const spec = { interactive, ...(config.provideClusterInfo && { cluster: context.cluster() }) };
  // A bare name is looked for on PATH.
  const child = spawn(/[/\\]/.test(command) ? context.resolve(command) : command, config.args ?? [], {
    env: {
      ...process.env,
      ...context.env,
      ...Object.fromEntries((config.env ?? []).map(({ name, value }) => [name, value ?? ''])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion, spec }),
    },
    stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'inherit'],
    // Node's own `timeout` would keep the process alive after a program that is not found.
    ...(!interactive && { signal: AbortSignal.timeout(UNATTENDED_MS) }),
  });
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]).catch((error: unknown) => {
    if (field(error, 'code') !== 'ENOENT') throw error;
    throw new Error(`not found${installHint ? `\n\n${stripVTControlCharacters(installHint).trim()}` : ''}`);
  });
  if (child.exitCode !== 0) throw new Error(`it ended with ${child.signalCode ?? `exit code ${child.exitCode}`}`);
  return output;
}

/** No error quotes the output, which holds secrets. */
async function read(output: string, apiVersion: string): Promise<Issued> {
  const optional = z.string().nullish();
  const ExecCredential = z.object({
    apiVersion: z.literal(apiVersion),
    kind: z.literal('ExecCredential').optional(),
    status: z.object({
      token: optional,
      clientCertificateData: optional,
      clientKeyData: optional,
      expirationTimestamp: z.iso.datetime({ offset: true }).nullish(),
    }),
  });
  const [document] = await parseDocuments(output, 'output').catch(() => []);
  if (!isObject(document)) throw new Error('it printed no ExecCredential');
  const { status } = validate(ExecCredential, document);
  const { token, clientCertificateData: cert, clientKeyData: key, expirationTimestamp } = status;
  if (!cert !== !key) throw new Error('it gave only one of a certificate and its key');
  if (!token && !cert) throw new Error('it gave neither a token nor a certificate');
  return {
    identity: { headers: {}, ...(token && bearer(token)), ...(cert && key && checkKeyPair({ cert, key })) },
    expiresAt: expirationTimestamp ? Date.parse(expirationTimestamp) : Infinity,
  };
}

/** The plugin runs when there is no credential yet, or it has expired or been refused. Requests share each run. */
export function execPlugin(exec: unknown, context: ExecContext): Credentials {
  const config = validate(ExecConfig, exec, ['exec']);
  let issued: Issued | undefined;
  let running: Promise<Identity> | undefined;
  const issue = async (): Promise<Identity> => {
    try {
      issued = await read(await run(config, context), config.apiVersion);
      return issued.identity;
    } catch (error) {
      throw new UsageError(`credential plugin ${config.command}: ${messageOf(error)}`);
    } finally {
      running = undefined;
    }
  };
  return {
    current: () => (issued && Date.now() < issued.expiresAt ? issued.identity : (running ??= issue())),
    refresh(refused) {
      // A late refusal of the credential before this one says nothing about this one.
      if (refused === undefined || refused === issued?.identity) issued = undefined;
      return true;
    },
  };
}
