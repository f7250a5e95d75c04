/** The scheduler's rules for which nodes a placement admits. */
import type { NodePlacement } from '@operators/apis';
import { field, type ObjectMeta, type Problem } from '@operators/core';

interface Requirement {
  key: string;
  operator: string;
  values?: string[] | undefined;
}

const LABEL_KEY = /^(?:(?=[^/]{1,253}\/)[a-z0-9](?:[-a-z0-9.]*[a-z0-9])?\/)?[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?$/;
const LABEL_VALUE = /^(?:[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?)?$/;

const integer = (text: unknown): number => (typeof text === 'string' && /^[+-]?\d+$/.test(text) ? Number(text) : NaN);

const requiredTerms = (placement: NodePlacement | undefined) =>
  placement?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;

function holds({ operator, values = [] }: Requirement, value: unknown): boolean {
  const listed = values.some((one) => one === value);
  const outcomes = {
    In: listed,
    NotIn: !listed,
    Exists: value !== undefined,
    DoesNotExist: value === undefined,
    Gt: integer(value) > integer(values[0]),
    Lt: integer(value) < integer(values[0]),
  };
  return field(outcomes, operator) === true;
}

export function restricts(placement: NodePlacement | undefined): placement is NodePlacement {
  return Object.keys(placement?.nodeSelector ?? {}).length > 0 || requiredTerms(placement) !== undefined;
}

/** The labels that `admits` looks at. */
export function labelsRead(placement: NodePlacement | undefined): string[] {
  const expressions = requiredTerms(placement)?.flatMap(({ matchExpressions = [] }) => matchExpressions) ?? [];
  return [...Object.keys(placement?.nodeSelector ?? {}), ...expressions.map(({ key }) => key)];
}

export function admits(placement: NodePlacement, { name, labels }: ObjectMeta): boolean {
  const selected = Object.entries(placement.nodeSelector ?? {}).every(([key, value]) => field(labels, key) === value);
  const affine = requiredTerms(placement)?.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      matchExpressions.every((one) => holds(one, field(labels, one.key))) &&
      matchFields.every((one) => holds(one, one.key === 'metadata.name' ? name : '')),
  );
  return selected && affine !== false;
}

function expressionFault({ key, operator, values = [] }: Requirement): string | undefined {
  if (!LABEL_KEY.test(key)) return `${JSON.stringify(key)} is not a label key`;
  const bad = values.find((value) => !LABEL_VALUE.test(value));
  if (bad !== undefined) return `${JSON.stringify(bad)} is not a label value`;
  if (['In', 'NotIn'].includes(operator)) return values.length > 0 ? undefined : `${operator} needs values`;
  if (['Exists', 'DoesNotExist'].includes(operator))
    return values.length === 0 ? undefined : `${operator} takes no values`;
  if (['Gt', 'Lt'].includes(operator))
    return values.length === 1 && !Number.isNaN(integer(values[0])) ? undefined : `${operator} needs one integer`;
  return 'operator must be In, NotIn, Exists, DoesNotExist, Gt or Lt';
}

function fieldFault({ operator, values }: Requirement): string | undefined {
  return ['In', 'NotIn'].includes(operator) && values?.length === 1 ? undefined : 'must be In or NotIn, with one value';
}

export function affinityProblems(placement: NodePlacement | undefined, path: string): Problem[] {
  const terms = `${path}.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms`;
  const check = (at: string, fault: typeof fieldFault, requirements: Requirement[] = []): Problem[] =>
    requirements.map(fault).flatMap((message, index) => (message ? [{ field: `${at}[${index}]`, message }] : []));
  return (requiredTerms(placement) ?? []).flatMap(({ matchExpressions, matchFields }, index) => [
    ...check(`${terms}[${index}].matchExpressions`, expressionFault, matchExpressions),
    ...check(`${terms}[${index}].matchFields`, fieldFault, matchFields),
  ]);
}
