/** What the operator tells the Operator Lifecycle Manager. */
import { amend, type Amendment, OperatorError, type PassTools, setConditions, type Statement } from '@operators/core';
import { ClusterServiceVersion, OperatorCondition } from '../../api/kinds.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { OwnObjects } from '../../common/self.ts';
import { type Config, isLocal, isUnderOlm } from '../../config.ts';

/** Keeps OpenShift's console from offering to delete the operands, while the uninstall strategy would refuse. */
export function csvAnnotation(
  config: Config,
  { csv, deploymentName }: OwnObjects,
  { spec }: HyperConverged,
): { amend: Amendment[]; faults: Error[] } {
  if (!isUnderOlm(config) || isLocal(config)) return { amend: [], faults: [] };
  if (!csv) {
    const message = `OPERATOR_CONDITION_NAME is set, but no ClusterServiceVersion owns Deployment ${deploymentName}`;
    return { amend: [], faults: [new OperatorError('MissingOwner', message)] };
  }
  const { name, namespace } = csv.metadata;
  const annotation = {
    'console.openshift.io/disable-operand-delete': String(spec?.uninstallStrategy !== 'RemoveWorkloads'),
  };
  const edit: Amendment['edit'] = ({ metadata }) => {
    metadata.annotations = { ...metadata.annotations, ...annotation };
  };
  return { amend: [{ type: ClusterServiceVersion, name, namespace, via: 'patch', edit }], faults: [] };
}

/** The `Upgradeable` condition of our OperatorCondition. */
export type OlmCondition = Omit<Statement, 'type'>;

export const INITIALIZING: OlmCondition = {
  status: false,
  reason: 'Initializing',
  message: 'The operator is starting',
};
export const UPGRADEABLE: OlmCondition = {
  status: true,
  reason: 'Upgradeable',
  message: 'The operator can be upgraded',
};

export function upgradingTo(version: string): OlmCondition {
  return {
    status: false,
    reason: 'AlreadyPerformingUpgrade',
    message: `The upgrade to version ${version} has not ended`,
  };
}

/** Says whether OLM may replace this operator. `INITIALIZING` only fills a blank, so that a restart writes nothing. */
export async function setOlmUpgradeable(tools: PassTools, config: Config, condition: OlmCondition): Promise<void> {
  const name = config.OPERATOR_CONDITION_NAME;
  if (!name || isLocal(config)) return;
  const edit = (object: OperatorCondition): void => {
    const before = object.spec?.conditions;
    if (condition === INITIALIZING && before?.some(({ type }) => type === 'Upgradeable')) return;
    object.spec = {
      ...object.spec,
      conditions: setConditions(before, [{ type: 'Upgradeable', ...condition }], tools.clock.now()),
    };
  };
  await tools.apply([
    {
      name: OperatorCondition.kind,
      amend: [amend({ type: OperatorCondition, name, namespace: tools.namespace, edit })],
    },
  ]);
}
