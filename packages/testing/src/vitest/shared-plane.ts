/**
 * One control plane for the tests of a file, though each of them can run alone or in any order. Before a test,
 * `restore` brings the cluster to the file's usual state. A test that needs another state says so by one of the
 * options below, and the plane is replaced when it cannot get there. In the written order that should never happen.
 */
import { afterAll, afterEach, beforeEach, expect, type RunnerTestCase, type TestOptions } from 'vitest';
import { type ControlPlane, type ControlPlaneOptions, startControlPlane } from '../plane/control-plane.ts';

declare module 'vitest' {
  interface TaskMeta {
    plane?: 'before install' | 'installs' | 'spoils';
  }
}

/** The test needs a cluster in which nothing has been installed yet, and leaves it so. */
export const BEFORE_INSTALL: TestOptions = { meta: { plane: 'before install' } };
/** The test needs a cluster in which nothing has been installed yet, and makes the first install. */
export const INSTALLS: TestOptions = { meta: { plane: 'installs' } };
/** The test leaves the cluster in a state that `restore` cannot undo. */
export const SPOILS: TestOptions = { meta: { plane: 'spoils' } };

export interface Sharing extends ControlPlaneOptions {
  /** Runs once for each control plane. */
  setUp(plane: ControlPlane): Promise<unknown>;
  /** Installs, or undoes what an earlier test changed. It should be quick when there is nothing to do. */
  restore?(): Promise<unknown>;
  /** Runs before a control plane stops. */
  tearDown?(): unknown;
  /** Fail a test during which a service account was forbidden something. Default `true`. */
  checkRbac?: boolean;
}

export interface SharedPlane {
  /** Leaves the requests so far out of the check of RBAC. */
  excuseForbidden(): void;
}

const needsEmpty = ({ meta }: RunnerTestCase): boolean => meta.plane === 'before install' || meta.plane === 'installs';

function mayFollow(previous: RunnerTestCase, next: RunnerTestCase): boolean {
  if (previous.result?.state === 'fail' || previous.meta.plane === 'spoils') return false;
  return !needsEmpty(next) || previous.meta.plane === 'before install';
}

export function sharePlane(sharing: Sharing): SharedPlane {
  let plane: ControlPlane | undefined;
  let previous: RunnerTestCase | undefined;
  let checked = 0;

  async function stop(): Promise<void> {
    if (plane) await sharing.tearDown?.();
    await plane?.stop();
    plane = undefined;
    checked = 0;
  }
  function excuseForbidden(): void {
    checked = plane?.audit.mark() ?? 0;
  }

  beforeEach(async ({ task }) => {
    if (previous && !mayFollow(previous, task)) await stop();
    previous = task;
    if (!plane) await sharing.setUp((plane = await startControlPlane(sharing)));
    if (!needsEmpty(task)) await sharing.restore?.();
  });
  afterEach(() => {
    const forbidden = plane?.audit.forbidden(checked) ?? [];
    excuseForbidden();
    if (sharing.checkRbac ?? true) expect(forbidden).toEqual([]);
  });
  afterAll(stop);
  return { excuseForbidden };
}
