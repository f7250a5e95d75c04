import { defineConfig } from 'vitest/config';

// These only end a step that hangs. Real operands' images take a while to pull.
const patienceMs = JSON.parse(process.env.E2E_IMAGES ?? '{}').standIn ? 300_000 : 600_000;

/** The suite that `npm run e2e` runs. Its steps build on each other, so the first failure ends it. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: [`src/${JSON.parse(process.env.E2E_CALICO_RUN ?? '{}').name ?? 'operators'}.e2e.ts`],
    reporters: ['verbose'],
    bail: 1,
    testTimeout: 1_200_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: patienceMs, interval: 500 } },
  },
});
