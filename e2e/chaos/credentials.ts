/** What the operator connects with is replaced under it. */
import { writeFileSync } from 'node:fs';
import { issue } from '@operators/core';
import { waitFor, writeKubeconfig } from '@operators/testing';
import { settledInstall } from './installed.ts';
import { assertRecovers } from './recovery.ts';
import type { Rig } from './rig.ts';
import type { Run } from './scenario.ts';
import { objectOf } from './state.ts';

const DAY = 86_400_000;

/** Runs the operator with no proxy before the API server, and returns the file that it takes the CA from. */
async function runAs(rig: Rig, user: object): Promise<string> {
  const { sandbox, url, tls } = rig.plane;
  const [caFile, kubeconfig] = [sandbox.newPath('ca.crt'), sandbox.newPath('kubeconfig')];
  writeFileSync(caFile, tls.cert);
  const cluster = { server: url, 'certificate-authority': caFile };
  writeKubeconfig(kubeconfig, { name: 'operator', cluster, user, namespace: rig.installed.namespace });
  await rig.run({ env: { KUBECONFIG: kubeconfig } });
  await rig.plane.audit.settle();
  return caFile;
}

/** The API server restarts with a certificate from a new CA, and the operator's CA file is replaced. */
export async function caRotation(run: Run): Promise<void> {
  const { rig, report } = run;
  const { namespace, serviceAccount } = rig.installed;
  const before = await settledInstall(rig);
  const caFile = await runAs(rig, { token: await rig.plane.tokenFor(namespace, serviceAccount) });
  await rig.plane.replaceCa();
  writeFileSync(caFile, rig.plane.tls.cert);
  const deleted = [rig.subject.workload.id];
  await rig.plane.api.delete(objectOf(before.objects, rig.subject.workload.id).path);
  report(`repaired ${await assertRecovers(run, before, { deleted })} after the CA was replaced`);
}

/** The operator's client certificate is replaced, and the API server stops accepting the old one. No connection breaks. */
export async function clientRotation(run: Run): Promise<void> {
  const { rig, report } = run;
  const { plane, installed } = rig;
  const [certFile, keyFile] = [plane.sandbox.newPath('client.crt'), plane.sandbox.newPath('client.key')];
  const commonName = `system:serviceaccount:${installed.namespace}:${installed.serviceAccount}`;
  const replace = async (): Promise<void> => {
    const ca = await issue({ commonName: 'clients', isCa: true, lifetimeMs: DAY }, Date.now());
    const { chain, key } = await issue({ commonName, usages: ['client'], lifetimeMs: DAY }, Date.now(), ca);
    writeFileSync(certFile, chain);
    writeFileSync(keyFile, key);
    writeFileSync(rig.clientCaFile, ca.chain);
    // The API server publishes the CA once it goes by it.
    await waitFor('the API server to read its new client CA', async () => {
      const published = await plane.api.get<{ data: Record<string, string> }>(
        '/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication',
      );
      return published?.data['client-ca-file']?.includes(ca.chain.trim());
    });
  };

  const before = await settledInstall(rig);
  await replace();
  await runAs(rig, { 'client-certificate': certFile, 'client-key': keyFile });
  await replace();
  const deleted = [rig.subject.workload.id];
  await plane.api.delete(objectOf(before.objects, rig.subject.workload.id).path);
  report(`repaired ${await assertRecovers(run, before, { deleted })} after the client certificate was replaced`);
}
