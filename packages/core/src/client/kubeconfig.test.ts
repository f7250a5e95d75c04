import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fromKubeconfig } from './kubeconfig.ts';

test('a bad server URL is named, and its password is not shown', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kubeconfig-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'config');
  const clusters = [{ name: 'k', cluster: { server: 'https://user:hunter2@127.0.0.1:99999' } }];
  writeFileSync(file, JSON.stringify({ clusters, contexts: [{ name: 'c', context: { cluster: 'k' } }] }));
  await expect(fromKubeconfig([file], {}, 'c')).rejects.toThrow(
    /config: cluster "k": server is not an http or https URL$/,
  );
});
