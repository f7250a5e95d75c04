/** Policies that close one port of the server, and leave the probe's open. */
import type { KubeObject } from '@operators/testing';
import { expect } from 'vitest';
import { asList, kubectl, removeAll } from '../kubectl.ts';
import { clientReaches, POLICED_PORT, PROBED_PORT, SERVER, TRAFFIC } from '../traffic.ts';

const metadata = { name: 'closed', namespace: TRAFFIC };
const deny = { action: 'Deny', protocol: 'TCP', destination: { ports: [POLICED_PORT] } };

const KUBERNETES_POLICY: KubeObject = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'NetworkPolicy',
  metadata,
  spec: { podSelector: { matchLabels: { app: SERVER.name } }, ingress: [{ ports: [{ port: PROBED_PORT }] }] },
};

export const CALICO_POLICY: KubeObject = {
  apiVersion: 'projectcalico.org/v3',
  kind: 'NetworkPolicy',
  metadata,
  spec: { selector: `app == '${SERVER.name}'`, ingress: [deny, { action: 'Allow' }] },
};

export async function expectBlocked(): Promise<void> {
  // One failure could be a probe that was lost.
  await expect.poll(async () => [await clientReaches(), await clientReaches()]).toEqual([false, false]);
}

export async function expectPoliciesBlock(): Promise<void> {
  for (const policy of [KUBERNETES_POLICY, CALICO_POLICY]) {
    await kubectl(['create', '--filename=-'], asList([policy]));
    await expectBlocked();
    await removeAll(asList([policy]));
    await expect.poll(() => clientReaches()).toBe(true);
  }
}
