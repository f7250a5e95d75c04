import { defineConfig } from 'vitest/config';

const ALL = '{packages,apps,tools,e2e,examples}/**/*.test.ts';
const UNIT = '{packages,apps}/*/src/**/*.test.ts';
/** These three take too long for `npm test`. The first packs, installs and drives the product as users do. */
const INSTALL = 'e2e/install/*.test.ts';
const CHAOS = 'e2e/chaos/sample.test.ts';
const V3 = 'apps/calico-operator/test/v3-*.test.ts';
/** A worker that mostly waits spends more on optimising and on collecting garbage than that saves. */
const SHORT_LIVED = ['--no-opt', '--max-semi-space-size=64'];

export default defineConfig({
  test: {
    // Tests beside the source start no operator and leave nothing behind, so they share workers and their imports.
    projects: [
      { extends: true, test: { name: 'unit', include: [UNIT], isolate: false } },
      {
        extends: true,
        test: {
          name: 'cluster',
          include: [ALL],
          exclude: [UNIT, INSTALL, CHAOS, V3, '**/node_modules/**'],
          execArgv: SHORT_LIVED,
        },
      },
      { extends: true, test: { name: 'chaos', include: [CHAOS], execArgv: SHORT_LIVED } },
      { extends: true, test: { name: 'v3', include: [V3], execArgv: SHORT_LIVED } },
      { extends: true, test: { name: 'install', include: [INSTALL], execArgv: SHORT_LIVED } },
    ],
    // Generous, because these only end a hung test: a passing one never waits them out.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 45_000, interval: 150 } },
    // A worker may run a whole control plane, and nx runs two projects at once. e2e runs last and alone, so it takes 3.
    maxWorkers: 2,
    // A missing golden file fails its test. Only `--update` writes one.
    update: 'none',
  },
});
