/** Node 24.17 and 24.18 reject an IPv6 address in a certificate, which cuts an operator off from an IPv6 cluster. */
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { issue, messageOf } from '@operators/core';
import { writeKubeconfig } from '@operators/testing';
import { run } from './command.ts';
import { BUNDLE } from './contents.ts';
import type { Root } from './root.ts';

/**
 * Has the image's operator call a server at `[::1]` whose certificate is for `certified`. Returns nothing if a request
 * arrived, or else the operator's complaint.
 */
export async function ipv6Fault(root: Root, certified = '::1'): Promise<string | undefined> {
  const request = { commonName: 'api', ipAddresses: [certified], usages: ['server'], lifetimeMs: 3_600_000 } as const;
  const { chain, key } = await issue(request, Date.now());
  let requests = 0;
  const server = createServer({ cert: chain, key }, (_, response) => {
    requests++;
    response.writeHead(400).end();
  });
  await once(server.listen(0, '::1'), 'listening');
  try {
    const cluster = {
      server: `https://[::1]:${(server.address() as AddressInfo).port}`,
      'certificate-authority-data': Buffer.from(chain).toString('base64'),
    };
    writeKubeconfig(join(root.folder, 'ipv6.json'), {
      name: 'check',
      cluster,
      user: { token: 'none' },
      namespace: 'default',
    });
    const complaint = await run(...root.node(BUNDLE, 'status', '--kubeconfig=/ipv6.json'), { env: root.env }).catch(
      messageOf,
    );
    return requests > 0 ? undefined : complaint;
  } finally {
    server.close();
  }
}
