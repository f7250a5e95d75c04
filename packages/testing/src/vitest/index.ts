/** The helpers that need vitest. The rest of the package also serves the demo, the benchmarks and the chaos runs. */
export { type GoldenCase, testGoldenFiles } from './golden.ts';
export { type InProcessOperator, OperatorCluster, rolledOut } from './operator-cluster.ts';
export { refuse, type Refusal } from './refuse.ts';
export { BEFORE_INSTALL, INSTALLS, type SharedPlane, sharePlane, type Sharing, SPOILS } from './shared-plane.ts';
