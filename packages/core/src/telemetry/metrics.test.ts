import { expect, test } from 'vitest';
import { Metrics } from './metrics.ts';

test('of any number of objects, a scrape has the hundred that an alert would be about', async () => {
  const metrics = new Metrics();
  for (let index = 0; index < 1000; index++) {
    const namespace = `team-${index}`;
    metrics.blocked.set({ controller: 'site', name: 'shop', namespace }, Number(index % 400 === 399));
    metrics.certificateExpiry.set({ namespace, secret: 'tls' }, 5000 - index);
  }
  const lines = (await metrics.registry.metrics()).split('\n');
  const blocked = lines.filter((line) => line.startsWith('operator_blocked'));
  expect(blocked).toHaveLength(100);
  expect(blocked.filter((line) => line.endsWith(' 1'))).toEqual(
    [399, 799].map((index) => `operator_blocked{controller="site",name="shop",namespace="team-${index}"} 1`),
  );
  const expiries = lines.filter((line) => line.startsWith('operator_cert')).map((line) => Number(line.split(' ')[1]));
  expect([expiries.length, Math.max(...expiries)]).toEqual([100, 4100]);
});
