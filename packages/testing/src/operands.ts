/**
 * Stand-ins for the operators that HyperConverged configures and that are not part of this project. They deploy
 * nothing: each only writes a status on its resource.
 */
import { isDeepStrictEqual } from 'node:util';
import { mirror } from './api/mirror.ts';
import type { LiveObject } from './api/objects.ts';
import type { ControlPlane } from './plane/control-plane.ts';
import type { StandInApi } from './stand-ins.ts';

const operand = (
  apiVersion: string,
  namespaced: boolean,
  versionVariable: string,
  versionField = 'observedVersion',
) => ({ apiVersion, namespaced, versionVariable, versionField });

const OPERANDS = {
  KubeVirt: operand('kubevirt.io/v1', true, 'KUBEVIRT_VERSION', 'observedKubeVirtVersion'),
  CDI: operand('cdi.kubevirt.io/v1beta1', false, 'CDI_VERSION'),
  NetworkAddonsConfig: operand('networkaddonsoperator.network.kubevirt.io/v1', false, 'NETWORK_ADDONS_VERSION'),
  MTQ: operand('mtq.kubevirt.io/v1alpha1', false, 'MTQ_VERSION'),
  AAQ: operand('aaq.kubevirt.io/v1alpha1', false, 'AAQ_VERSION'),
  MigController: operand('migrations.kubevirt.io/v1alpha1', true, 'MIGRATION_OPERATOR_VERSION'),
  SSP: operand('ssp.kubevirt.io/v1beta3', true, 'SSP_VERSION'),
};

export type OperandKind = keyof typeof OPERANDS;

/** All that a current release configures, but CDI, which has an operator here. */
export const FOREIGN_OPERANDS: readonly OperandKind[] = [
  'KubeVirt',
  'NetworkAddonsConfig',
  'AAQ',
  'MigController',
  'SSP',
];

function apiOf(kind: OperandKind): StandInApi {
  const { apiVersion, namespaced } = OPERANDS[kind];
  return { apiVersion, kind, plural: `${kind.toLowerCase()}s`, namespaced, status: true };
}

/** Schemaless CRDs for these kinds. Add them before installing any operator. */
export function addOperandApis(plane: ControlPlane, kinds: readonly OperandKind[] = FOREIGN_OPERANDS): Promise<void> {
  return plane.addApis(kinds.map(apiOf));
}

/** How a report differs from a healthy one. */
export interface OperandReport {
  version?: string;
  conditions?: Partial<Record<'Available' | 'Progressing' | 'Degraded' | 'Upgradeable', boolean>>;
  /** Of every condition. */
  message?: string;
}

export interface OperandStandIns {
  /** From now on, this kind reports so. Without a report it is healthy again. */
  report(kind: OperandKind, report?: OperandReport): void;
  /** Call it before stopping the control plane. */
  stop(): void;
}

export interface OperandOptions {
  /** The HyperConverged operator's environment. Each stand-in reports the version that it asks for. */
  env: Readonly<Record<string, string>>;
  kinds?: readonly OperandKind[];
}

export function startOperandStandIns(
  plane: ControlPlane,
  { env, kinds = FOREIGN_OPERANDS }: OperandOptions,
): OperandStandIns {
  const stopped = new AbortController();
  const reports = new Map<OperandKind, OperandReport | undefined>();

  function statusOf(kind: OperandKind): object {
    const { versionField, versionVariable } = OPERANDS[kind];
    const {
      version = env[versionVariable] ?? '',
      conditions,
      message = 'Reported by a stand-in, which deploys nothing',
    } = reports.get(kind) ?? {};
    const states = Object.entries({ Available: true, Progressing: false, Degraded: false, ...conditions });
    return {
      [versionField]: version,
      conditions: states.map(([type, holds]) => ({
        type,
        status: holds ? 'True' : 'False',
        reason: 'StandIn',
        message,
      })),
    };
  }

  function answer(kind: OperandKind, object: LiveObject): void {
    const { apiVersion, plural } = apiOf(kind);
    const { name, namespace } = object.metadata;
    const status = statusOf(kind);
    if (isDeepStrictEqual(object.status, status)) return;
    const path = `/apis/${apiVersion}${namespace ? `/namespaces/${namespace}` : ''}/${plural}/${name}/status`;
    // The object may be gone, or the API server away. The watch brings it up again if it matters.
    plane.api.patch(path, { status }, { manager: 'stand-in' }).catch(() => undefined);
  }

  const seen = new Map(
    kinds.map((kind) => [
      kind,
      mirror(plane.api, `/apis/${OPERANDS[kind].apiVersion}/${apiOf(kind).plural}`, stopped.signal, (object) =>
        answer(kind, object),
      ),
    ]),
  );
  return {
    report(kind, report) {
      reports.set(kind, report);
      for (const object of seen.get(kind)?.values() ?? []) answer(kind, object);
    },
    stop: () => stopped.abort(),
  };
}
