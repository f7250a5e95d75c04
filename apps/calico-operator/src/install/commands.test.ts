import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '@operators/core';
import { expect, onTestFinished, test } from 'vitest';
import { calicoOperator } from '../operator.ts';
import { shortcut } from './commands.ts';

async function run(...args: string[]) {
  const printed: string[] = [];
  const print = (text: string) => void printed.push(text);
  const code = await runCli(calicoOperator, args, { env: {}, out: print, err: print, exitCode: 0 });
  return { failed: code !== 0, text: printed.join('') };
}

test.each([
  [['-version'], false, 'Calico: v3.32.1'],
  [['-print-images=list'], false, 'quay.io/calico/typha:v3.32.1\n'],
  [['--print-calico-crds', 'block'], false, 'name: blockaffinities.crd.projectcalico.org'],
  [['-print-calico-crds=crd.projectcalico.org'], false, 'name: tiers.crd.projectcalico.org'],
  [['-print-calico-crds=caliconode'], false, 'plural: caliconodestatuses'],
  [['-print-calico-crds=tiers', '-calico-version=v3.33.0'], false, 'name: tiers.crd.projectcalico.org'],
  [['-print-calico-crds=tiers', '-calico-api-group=projectcalico.org/v3'], false, 'name: tiers.projectcalico.org'],
  [['-print-calico-crds=all', '-calico-api-group=v3'], true, 'takes crd.projectcalico.org/v1 or projectcalico.org/v3'],
  [['-print-calico-crds=all', '-calico-api-group=projectcalico.org/v3', '-calico-version=v3.31.7'], true, 'no CRDs in'],
  [['-bootstrap-crds', '-calico-api-group=projectcalico.org/v3'], true, 'goes with -print-calico-crds'],
  [['-print-admission-policies=v1beta1'], false, 'k8s.io/v1beta1\nkind: MutatingAdmissionPolicyBinding'],
  [['-print-admission-policies=all'], true, 'v1, v1beta1, v1alpha1'],
  [['-variant=TigeraSecureEnterprise'], true, 'not supported'],
  [['-aws-sg-setup'], true, 'not supported'],
  [['manifests', '-n', 'calico-system'], true, 'cannot run in calico-system'],
])('%j', async (args, failed, text) => {
  expect(await run(...args)).toEqual({ failed, text: expect.stringContaining(text) });
});

test("-url-only-kubeconfig gives the address of the current context's server", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'calico-flags-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'kubeconfig');
  const clusters = Object.entries({ a: 'https://a.example.test', b: 'https://[fd00::1]:6443' }).map(
    ([name, server]) => ({ name, cluster: { server } }),
  );
  writeFileSync(
    file,
    JSON.stringify({ 'current-context': 'mine', contexts: [{ name: 'mine', context: { cluster: 'b' } }], clusters }),
  );
  const env = {};
  expect(await shortcut({ variant: 'Calico', 'url-only-kubeconfig': file }, { env })).toBeUndefined();
  expect(env).toEqual({ KUBERNETES_SERVICE_HOST: 'fd00::1', KUBERNETES_SERVICE_PORT: '6443' });
});
