/** The resource by which a user asks kube-controllers to copy Calico's data into `projectcalico.org/v3` CRDs. */
import { crdName, customType } from '@operators/core';
import type { KubeObject, View } from '@operators/core';
import { readCrdNames } from './watches.ts';

export type MigrationPhase =
  'Pending' | 'WaitingForConflictResolution' | 'Migrating' | 'Converged' | 'Complete' | 'Failed';

export interface DatastoreMigration {
  name: string;
  phase: MigrationPhase;
  message: string | undefined;
}

interface Stored extends KubeObject {
  status?: { phase?: MigrationPhase; message?: string };
}

const VERSIONS = ['v1', 'v1beta1'].map((version) =>
  customType<Stored>(`migration.projectcalico.org/${version}`, 'DatastoreMigration', 'Cluster'),
);

export function hasMovedData(migration: DatastoreMigration | undefined): boolean {
  return migration?.phase === 'Converged' || migration?.phase === 'Complete';
}

/** kube-controllers acts on one name only, so of several the one that it has answered counts. */
export async function readMigration(view: View): Promise<DatastoreMigration | undefined> {
  const crds = await readCrdNames(view);
  for (const type of VERSIONS) {
    if (!crds.has(crdName(type)) || !(await view.serves(type))) continue;
    const all = await view.list({ type });
    const one = all.find(({ status }) => status?.phase) ?? all[0];
    return one && { name: one.metadata.name, phase: one.status?.phase ?? 'Pending', message: one.status?.message };
  }
  // Discovery lags behind a new CRD, and tells whoever has asked once it has caught up.
  return undefined;
}

export function describeMigration({ name, phase, message }: DatastoreMigration): string {
  return `DatastoreMigration ${name}, which is ${phase}${message ? ` (${message})` : ''}`;
}
