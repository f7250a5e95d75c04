/**
 * Kubernetes' rules for the parts of a pod that users give. The API server would refuse them too, but only after
 * other workloads had been changed, and without naming the user's field.
 */
import { fieldPath, parseQuantity, type Problem, type StringMap } from '@operators/core';
import type { ContainerOverride, PodOverride } from '../../api/overrides.ts';
import { isSubdomain, type Rule, violations } from './rules.ts';

type Affinity = NonNullable<PodOverride['affinity']>;
type PodTerm = NonNullable<
  NonNullable<Affinity['podAffinity']>['requiredDuringSchedulingIgnoredDuringExecution']
>[number];
type Requirement = NonNullable<NonNullable<PodTerm['labelSelector']>['matchExpressions']>[number];

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const KEY_FORM = 'must be a key such as team or example.com/team';

const isValue = (text: string): boolean => /^([a-z0-9]([-\w.]{0,61}[a-z0-9])?)?$/i.test(text);

function isKey(text: string): boolean {
  const [name = '', prefix, ...rest] = text.split('/').reverse();
  return name !== '' && isValue(name) && rest.length === 0 && (prefix === undefined || isSubdomain(prefix));
}

const keyPath = (at: string, key: string): string => at + fieldPath(['_', key]).slice(1);

export function checkEach<T>(
  at: string,
  list: readonly T[] | undefined,
  check: (at: string, item: T) => Problem[],
): Problem[] {
  return (list ?? []).flatMap((item, index) => check(`${at}[${index}]`, item));
}

export function labelProblems(at: string, labels: StringMap = {}): Problem[] {
  return Object.entries(labels).flatMap(([key, value]) =>
    violations(keyPath(at, key), [
      ['', !isKey(key), KEY_FORM],
      [
        '',
        !isValue(value),
        'must be at most 63 letters, digits, dashes, dots and underscores, with a letter or digit at each end',
      ],
    ]),
  );
}

export function annotationProblems(at: string, annotations: StringMap = {}): Problem[] {
  return Object.keys(annotations).flatMap((key) =>
    violations(keyPath(at, key), [['', !isKey(key.toLowerCase()), KEY_FORM]]),
  );
}

export function tolerationProblems(at: string, tolerations: PodOverride['tolerations']): Problem[] {
  return checkEach(at, tolerations, (here, { key = '', operator = '', value = '', effect = '', tolerationSeconds }) =>
    violations(here, [
      ['key', key !== '' && !isKey(key), KEY_FORM],
      ['operator', !['', 'Equal', 'Exists'].includes(operator), 'must be Equal or Exists'],
      ['operator', key === '' && operator !== 'Exists', 'must be Exists when there is no key'],
      ['value', operator === 'Exists' ? value !== '' : !isValue(value), 'must be a label value, and empty with Exists'],
      [
        'effect',
        !['', 'NoSchedule', 'PreferNoSchedule', 'NoExecute'].includes(effect),
        'must be NoSchedule, PreferNoSchedule or NoExecute',
      ],
      ['effect', tolerationSeconds !== undefined && effect !== 'NoExecute', 'must be NoExecute with tolerationSeconds'],
    ]),
  );
}

export function resourceProblems(at: string, resources: ContainerOverride['resources'] = {}): Problem[] {
  return (['requests', 'limits'] as const).flatMap((side) =>
    Object.entries(resources[side] ?? {}).flatMap(([name, text]) => {
      const [amount = -1, limit = Infinity] = [parseQuantity(text), parseQuantity(resources.limits?.[name] ?? '')];
      const known = /^(cpu|memory|ephemeral-storage|hugepages-.+)$/.test(name) || (name.includes('/') && isKey(name));
      return violations(keyPath(`${at}.${side}`, name), [
        ['', !known, 'is not a resource; use cpu, memory, ephemeral-storage or one with a domain'],
        ['', amount < 0, 'must be a quantity of 0 or more'],
        ['', amount > limit, 'must not be above its limit'],
      ]);
    }),
  );
}

function requirementProblems(at: string, list: Requirement[] | undefined, numeric: readonly string[] = []): Problem[] {
  const operators = ['In', 'NotIn', 'Exists', 'DoesNotExist', ...numeric];
  return checkEach(at, list, (here, { key, operator, values = [] }) =>
    violations(here, [
      ['key', !isKey(key), KEY_FORM],
      ['operator', !operators.includes(operator), `must be one of ${operators.join(', ')}`],
      ['values', operator.endsWith('In') && values.length === 0, `must not be empty with ${operator}`],
      ['values', operator.includes('Exist') && values.length > 0, `must be empty with ${operator}`],
      ['values', numeric.includes(operator) && values.length !== 1, `must hold one number with ${operator}`],
    ]),
  );
}

function selectorProblems(at: string, selector: PodTerm['labelSelector'] = {}): Problem[] {
  return [
    ...labelProblems(`${at}.matchLabels`, selector.matchLabels),
    ...requirementProblems(`${at}.matchExpressions`, selector.matchExpressions),
  ];
}

export function affinityProblems(at: string, affinity: Affinity = {}): Problem[] {
  const weight = (here: string, value: number): Problem[] =>
    violations(here, [['weight', value < 1 || value > 100, 'must be between 1 and 100']]);
  const nodeTerm = (here: string, term: { matchExpressions?: Requirement[] }): Problem[] =>
    requirementProblems(`${here}.matchExpressions`, term.matchExpressions, ['Gt', 'Lt']);
  const podTerm = (here: string, term: PodTerm): Problem[] => [
    ...violations(here, [['topologyKey', !isKey(term.topologyKey), KEY_FORM]]),
    ...selectorProblems(`${here}.labelSelector`, term.labelSelector),
    ...selectorProblems(`${here}.namespaceSelector`, term.namespaceSelector),
  ];
  const termsAt = `${at}.nodeAffinity.${REQUIRED}.nodeSelectorTerms`;
  const terms = affinity.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms;
  return [
    ...violations(termsAt, [['', terms?.length === 0, 'must hold a term']]),
    ...checkEach(termsAt, terms, nodeTerm),
    ...checkEach(`${at}.nodeAffinity.${PREFERRED}`, affinity.nodeAffinity?.[PREFERRED], (here, term) => [
      ...weight(here, term.weight),
      ...nodeTerm(`${here}.preference`, term.preference),
    ]),
    ...(['podAffinity', 'podAntiAffinity'] as const).flatMap((kind) => [
      ...checkEach(`${at}.${kind}.${REQUIRED}`, affinity[kind]?.[REQUIRED], podTerm),
      ...checkEach(`${at}.${kind}.${PREFERRED}`, affinity[kind]?.[PREFERRED], (here, term) => [
        ...weight(here, term.weight),
        ...podTerm(`${here}.podAffinityTerm`, term.podAffinityTerm),
      ]),
    ]),
  ];
}

export function spreadProblems(at: string, constraints: PodOverride['topologySpreadConstraints']): Problem[] {
  const uses = Map.groupBy(constraints ?? [], (one) => `${one.topologyKey} ${one.whenUnsatisfiable}`);
  return checkEach(at, constraints, (here, { maxSkew, topologyKey, whenUnsatisfiable, labelSelector }) => [
    ...violations(here, [
      [
        'topologyKey',
        (uses.get(`${topologyKey} ${whenUnsatisfiable}`)?.length ?? 0) > 1,
        'is given twice with the same whenUnsatisfiable; keep one',
      ],
      ['maxSkew', maxSkew < 1, 'must be 1 or more'],
      ['topologyKey', !isKey(topologyKey), KEY_FORM],
      [
        'whenUnsatisfiable',
        !['DoNotSchedule', 'ScheduleAnyway'].includes(whenUnsatisfiable),
        'must be DoNotSchedule or ScheduleAnyway',
      ],
    ]),
    ...selectorProblems(`${here}.labelSelector`, labelSelector),
  ]);
}

/** The rules for a number of pods that may be given as a percentage. */
export function amountRules(field: string, value: number | string = 0, mostPercent = 100): Rule[] {
  const isAmount = typeof value === 'number' ? value >= 0 : /^\d+%$/.test(value);
  return [
    [field, !isAmount, 'must be a whole number of 0 or more, or a percentage such as 25%'],
    [field, String(value).endsWith('%') && parseInt(String(value)) > mostPercent, `must be at most ${mostPercent}%`],
  ];
}

export function rollingUpdateProblems(
  at: string,
  update: { maxSurge?: number | string; maxUnavailable?: number | string } = {},
  kind: 'Deployment' | 'DaemonSet' = 'Deployment',
): Problem[] {
  const keys = ['maxSurge', 'maxUnavailable'] as const;
  const zeros = keys.filter((key) => /^0+%?$/.test(String(update[key]))).length;
  return violations(at, [
    ...amountRules('maxSurge', update.maxSurge, Infinity),
    ...amountRules('maxUnavailable', update.maxUnavailable),
    ['maxUnavailable', zeros === 2, 'must not be 0 while maxSurge is 0'],
    ['maxUnavailable', zeros === 0 && kind === 'DaemonSet', 'must be 0 when maxSurge is set'],
  ]);
}
