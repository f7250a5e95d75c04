/** What the chaos runs must know of each operator. */
import type {
  ControlPlane,
  Environment,
  InstalledOperator,
  KubeObject,
  OperatorProcess,
  StartOptions,
} from '@operators/testing';
import type { Releases } from '../../src/calico-upgrade/order.ts';

export interface Subject {
  name: string;
  /** The app's folder is `apps/<app>-operator`. Default: `name`. */
  app?: string;
  /** The operator's Deployment in its manifests. */
  deployment: string;
  /** From the workspace's root. Its first object is the resource that gets edited. */
  example: string;
  /** Gives the cluster what the operator expects of it. */
  prepare?(plane: ControlPlane): Promise<void>;
  /** Starts what must run beside the operator. Returns variables to add to the operator's environment. */
  accompany?(plane: ControlPlane, installed: InstalledOperator): Environment | Promise<Environment>;
  /** Starts the process under test. Default: `installed.start`. */
  start?(plane: ControlPlane, installed: InstalledOperator, options: StartOptions): Promise<OperatorProcess>;
  /** Stops the API server from calling the process, for when it is gone and a new installation begins. */
  unregister?(plane: ControlPlane): Promise<void>;
  /** Variables that its manifests leave empty, for the operator and its commands. */
  env?: Environment;
  /** The environment of the release before this one. */
  olderEnv?: Environment;
  /** Values of `spec.version`, in two release lines. */
  releases?: Releases;
  /** The annotation that forces renewal, and for each certificate's Secret, the objects that must trust it. */
  certificates?: { renewal: string; trustedBy: Record<string, string[]> };
  /** Kinds beside the example's that must report `Available` before an installation counts as settled. */
  statusKinds?: string[];
  /** An object to delete, as `Kind namespace/name`, and an edit of the spec that changes it. */
  workload: { id: string; edit: object };
  /** A Service to delete. Without an `essential` one, the resource must not be ready. */
  service: { id: string; essential: boolean };
  /** Parts of a spec. Any of the valid ones go together. */
  edits: { valid: object[]; invalid: object[] };
  /** Fields that differ from run to run by design, such as a schedule drawn at random. */
  volatile?: RegExp;
  /** Fields that hold the hash of a certificate. Two runs must agree on which of them are equal. */
  hashes?: RegExp;
  /** An annotation that ends in its object's generation. Two runs must agree on the rest, and on whether it does. */
  generationMark?: string;
  /** A JSON patch that makes an object look as the release before this one left it, where no environment can. */
  age?(object: KubeObject): object | undefined;
}
