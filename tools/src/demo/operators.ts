import type { ControlPlane } from '@operators/testing';

export interface DemoOperator {
  title: string;
  /** The nx project that builds the bundle. */
  project: string;
  /** Like `example`, a path from the workspace's root. */
  bundle: string;
  deployment: string;
  example: string;
  /** The API path of the object whose `Available` condition tells that the installation works. */
  availableAt: string;
  /** Runs before any operator is installed. */
  prepare?: (plane: ControlPlane) => Promise<unknown>;
  thingsToTry: { what: string; commands: string[] }[];
}

export const OPERATORS: DemoOperator[] = [
  {
    title: 'CDI',
    project: 'cdi-operator',
    bundle: 'apps/cdi-operator/dist/main.js',
    deployment: 'cdi-operator',
    example: 'apps/cdi-operator/examples/cdi.yaml',
    availableAt: '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi',
    thingsToTry: [
      {
        what: 'Delete a Deployment and see it come back',
        commands: ['kubectl -n cdi delete deployment cdi-uploadproxy', 'kubectl -n cdi get deployments'],
      },
      { what: 'Ask how the installation is doing', commands: ['node apps/cdi-operator/dist/main.js status'] },
    ],
  },
];
