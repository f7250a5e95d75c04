import { expect, test } from 'vitest';
import { painter } from '../text.ts';
import { printPreview } from './print.ts';

const change = (fields) => ({ action: 'update', when: 'next', kind: 'Deployment', name: 'web', restarts: 2, fields });
const print = (fields, terminal = { env: {} }) =>
  printPreview(
    { changes: [change(fields)], steps: [], rollouts: [], uncertain: [], paused: [], waiting: [], problems: [] },
    painter(terminal),
  ).join('\n');

test('colour goes to a terminal alone, and NO_COLOR turns it off', () => {
  const terminals = [{ env: {} }, { env: {}, isTty: true }, { env: { NO_COLOR: '1' }, isTty: true }];
  expect(terminals.map((terminal) => print([], terminal).includes('\u001b['))).toEqual([false, true, false]);
});

test('a long value is cut around what differs', () => {
  const [from, to] = ['old', 'new'].map((word) => `${'x'.repeat(900)}${word}${'y'.repeat(900)}`);
  const text = print([{ path: 'data.config', from, to }]);
  expect(text).toMatch(/- \.\.\.x+oldy+\.\.\.\n +\+ \.\.\.x+newy+\.\.\./);
  expect(text.length).toBeLessThan(600);
});

test("a cluster's text cannot drive the terminal", () => {
  expect(print([{ path: 'env[\u001b[2J]', to: '\u001b[2J' }])).not.toContain('\u001b');
});
