import { accountSubject, allow, type Component, READ } from '@operators/core';
import type { Datastore } from '../../../common/datastore.ts';
import { grant } from '../../../common/render/objects.ts';
import { KUBE_CONTROLLERS, PREFIX, SYSTEM } from '../../../names.ts';

export const MIGRATION_ACCESS = `${KUBE_CONTROLLERS}-migration`;

const RULES = [
  allow(`${READ} create update patch delete`, 'projectcalico.org crd.projectcalico.org', '*'),
  allow(`${READ} create delete`, 'apiregistration.k8s.io', 'apiservices'),
  allow(`${READ} delete`, 'apiextensions.k8s.io', 'customresourcedefinitions'),
  allow(READ, 'apps', 'daemonsets deployments'),
  allow(READ, PREFIX, 'installations'),
];

/** kube-controllers copies the data, and has these wide rights only for as long as a DatastoreMigration exists. */
export function datastoreMigrationComponent({ migration }: Datastore): Component[] {
  const name = MIGRATION_ACCESS;
  return migration ? [{ name, objects: grant({ name }, RULES, accountSubject(KUBE_CONTROLLERS, SYSTEM)) }] : [];
}
