import { X509Certificate } from 'node:crypto';
import { fixedView, issue, Metrics, secretData } from '@operators/core';
import { expect, test } from 'vitest';
import { CA_SECRET, syncAuthority } from './authority.ts';
import { DAY, SIGNER } from './secret.ts';

const NOW = Date.UTC(2027, 0, 1);

/** A CA that was made two days from now, and what a pass makes of it. */
async function afterClockWentBack(commonName) {
  const ca = await issue({ commonName, isCa: true, lifetimeMs: 100 * DAY }, NOW + 2 * DAY);
  const metadata = { name: CA_SECRET, namespace: 'home' };
  const data = secretData({ 'tls.crt': ca.chain, 'tls.key': ca.key });
  const view = fixedView([{ apiVersion: 'v1', kind: 'Secret', metadata, data }]);
  const tools = { view, namespace: 'home', clock: { now: () => NOW }, metrics: new Metrics(), wakeAt: () => undefined };
  return { ca, synced: syncAuthority(tools, { mayIssue: true }) };
}

test("the operator's CA is signed anew when the clock goes back, and pods that hold the old one trust it", async () => {
  const { ca, synced } = await afterClockWentBack(SIGNER);
  const { pair } = await synced;
  expect(pair.certificate.notBefore).toBeLessThanOrEqual(NOW);
  const leaf = new X509Certificate((await issue({ commonName: 'typha', lifetimeMs: DAY }, NOW, pair)).chain);
  const old = new X509Certificate(ca.chain);
  expect([leaf.checkIssued(old), leaf.verify(old.publicKey)]).toEqual([true, true]);
});

test("a user's CA that is not valid yet is reported, and kept", async () => {
  const { synced } = await afterClockWentBack('our own');
  await expect(synced).rejects.toThrow(/tigera-ca-private .*is not valid before 2027-01-02T23:59:59Z/);
});
