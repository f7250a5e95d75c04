/**
 * Stand-ins for the pod that receives an upload. CDI's controller gives it the client signer's bundle as it is when
 * the pod is made, and the pod never reads another. It answers 401 to a proxy that it does not trust.
 */
import { once } from 'node:events';
import { createServer, request } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { issue, pairIn } from '@operators/core';
import { chainFault, decodeBase64 } from '@operators/testing';
import { onTestFinished } from 'vitest';
import { chainOf, type Trust } from './trust.ts';

const CLIENT = 'cdi-uploadserver-client-cert';
/** With the default lifetimes, the controller replaces a pod that has waited this long. */
const DEADLINE_MS = 12 * 3_600_000;

const bundleIn = (trust: Trust, signer: string): string => trust.get(`${signer}-bundle`)?.data?.['ca-bundle.crt'] ?? '';
const clientCas = (trust: Trust): string => bundleIn(trust, 'cdi-uploadserver-client-signer');

/** Serves until the test ends. `upload` calls it as the proxy would with these certificates, and gives the status. */
export async function startUploadPod(trust: Trust): Promise<{ upload(trust: Trust): Promise<number> }> {
  const name = 'cdi-upload-disk.vms.svc';
  const wanted = { commonName: name, dnsNames: [name], usages: ['server'] as const, lifetimeMs: DEADLINE_MS };
  const { chain: cert, key } = await issue(wanted, Date.now(), pairIn(trust.get('cdi-uploadserver-signer')));
  const options = { cert, key, ca: clientCas(trust), requestCert: true, rejectUnauthorized: false };
  const server = createServer(options, ({ socket }, response) => {
    response.writeHead((socket as TLSSocket).authorized ? 200 : 401).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    async upload(current) {
      const call = request({
        host: '127.0.0.1',
        port: (server.address() as AddressInfo).port,
        servername: name,
        method: 'POST',
        agent: false,
        ca: bundleIn(current, 'cdi-uploadserver-signer'),
        cert: chainOf(current, CLIENT),
        key: decodeBase64(current.get(CLIENT)?.data?.['tls.key']),
      });
      const [response] = await once(call.end(), 'response');
      return response.resume().statusCode;
    },
  };
}

/** Such pods on a fake clock, which TLS does not follow. */
export class UploadPods {
  /** When the last pod that was given each bundle began. */
  readonly #started = new Map<string, number>();

  start(trust: Trust, now: number): void {
    this.#started.set(clientCas(trust), now);
  }

  /** Why those that still run would refuse the proxy. */
  faults(trust: Trust, now: number): string[] {
    return [...this.#started]
      .filter(([, started]) => now < started + DEADLINE_MS)
      .flatMap(([bundle]) => chainFault(chainOf(trust, CLIENT), bundle, now) ?? [])
      .map((fault) => `an upload pod refuses the proxy: ${fault}`);
  }
}
