/** Other people's objects, which must cost an operator nothing. */
import { randomBytes } from 'node:crypto';
import type { ControlPlane } from '@operators/testing';

const AT_ONCE = 20;

export async function inBatches(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  for (let from = 0; from < count; from += AT_ONCE)
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - from) }, (_, offset) => work(from + offset)));
}

/** Secrets and ConfigMaps of 20 KiB, half of them in `namespace`. */
export function addUnrelated({ api }: ControlPlane, count: number, namespace: string): Promise<void> {
  return inBatches(count, (index) =>
    api.create(`/api/v1/namespaces/${index % 4 < 2 ? namespace : 'default'}/${index % 2 ? 'secrets' : 'configmaps'}`, {
      metadata: { name: `unrelated-${index}` },
      data: { value: randomBytes(15 * 1024).toString('base64') },
    }),
  );
}

function heartbeat(): object {
  return {
    conditions: [
      { type: 'Ready', status: 'True', reason: 'KubeletReady', lastHeartbeatTime: new Date().toISOString() },
    ],
  };
}

/** Nodes of about 6 KiB, as a list of 30 pulled images makes them. */
export function addNodes({ api }: ControlPlane, count: number): Promise<void> {
  const images = Array.from({ length: 30 }, (_, index) => ({
    names: [
      `registry.example/app-${index}@sha256:${randomBytes(32).toString('hex')}`,
      `registry.example/app-${index}:v1`,
    ],
    sizeBytes: 100_000_000,
  }));
  return inBatches(count, (index) => {
    const name = `crowd-${index}`;
    const labels = {
      'kubernetes.io/hostname': name,
      'kubernetes.io/os': 'linux',
      'node-role.kubernetes.io/worker': '',
    };
    const nodeInfo = { operatingSystem: 'linux', architecture: 'amd64' };
    return api.create('/api/v1/nodes', { metadata: { name, labels }, status: { ...heartbeat(), nodeInfo, images } });
  });
}

export function sendHeartbeats({ api }: ControlPlane, count: number): Promise<void> {
  return inBatches(count, (index) => api.patch(`/api/v1/nodes/crowd-${index}/status`, { status: heartbeat() }));
}
