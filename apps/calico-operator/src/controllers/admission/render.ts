/** What Calico's API server does to policies and tiers, and in v3 CRD mode Kubernetes' own has to do. */
import { type KubeObject, typeMeta } from '@operators/core';
import { BUILT_IN_TIERS } from '../../api/calico-crds/tiers.ts';
import { TIERED, V3 } from '../../api/calico.ts';
import { PREFIX } from '../../names.ts';
import { mutatingTypes, type PolicyTypes, VALIDATING } from '../../api/admission.ts';

const TIER_LABEL = 'projectcalico.org/tier';
const WRITES = ['CREATE', 'UPDATE'];

interface Policy {
  name: string;
  bindingName: string;
  spec: object;
  binding: object;
}

/** The API server's defaults are spelt out, so that anything else in a live spec is drift. */
function matching(operations: string[], resources: string[]): object {
  const [group, version] = V3.split('/');
  return {
    matchPolicy: 'Equivalent',
    namespaceSelector: {},
    objectSelector: {},
    resourceRules: [{ apiGroups: [group], apiVersions: [version], operations, resources, scope: '*' }],
  };
}

/** Each of `patches` is an expression that gives a list of JSON patches. */
function mutating(resources: string[], patches: string[], rest: object): Pick<Policy, 'spec' | 'binding'> {
  const mutations = patches.map((expression) => ({ patchType: 'JSONPatch', jsonPatch: { expression } }));
  return {
    spec: { matchConstraints: matching(WRITES, resources), reinvocationPolicy: 'IfNeeded', mutations, ...rest },
    binding: { matchResources: matching(WRITES, resources) },
  };
}

const sets = (path: string, value: string): string => `[JSONPatch{op: 'add', path: ${path}, value: ${value}}]`;

function policyTypes(): Policy {
  const withEgress = (condition: string): string =>
    `(${condition} ? ['Ingress'] : []) + (has(object.spec.egress) ? ['Egress'] : [])`;
  const patch = `object.kind != 'StagedKubernetesNetworkPolicy' ? ${sets("'/spec/types'", 'variables.defaultTypes')} : ${sets("'/spec/policyTypes'", 'variables.defaultKubeTypes')}`;
  return {
    name: 'policytypes.policy.projectcalico.org',
    bindingName: 'set-policytypes-binding',
    ...mutating([...TIERED, 'stagedkubernetesnetworkpolicies'], [patch], {
      matchConditions: [
        { name: 'missing-types', expression: '!(has(object.spec.types) || has(object.spec.policyTypes))' },
      ],
      variables: [
        { name: 'defaultTypes', expression: withEgress('has(object.spec.ingress) || !has(object.spec.egress)') },
        // A policy of Kubernetes' kind governs ingress even if it has only egress rules.
        { name: 'defaultKubeTypes', expression: "['Ingress'] + (has(object.spec.egress) ? ['Egress'] : [])" },
      ],
    }),
  };
}

function tierLabel(): Policy {
  const tier = 'variables.tierValue';
  const label = sets(`'/metadata/labels/' + jsonpatch.escapeKey('${TIER_LABEL}')`, tier);
  const onlyLabel = sets("'/metadata/labels'", `{'${TIER_LABEL}': string(${tier})}`);
  return {
    name: 'tierlabel.policy.projectcalico.org',
    bindingName: 'set-tier-label-binding',
    ...mutating(TIERED, [sets("'/spec/tier'", tier), `has(object.metadata.labels) ? ${label} : ${onlyLabel}`], {
      variables: [
        { name: 'tierValue', expression: "object.spec.?tier.orValue('') == '' ? 'default' : object.spec.tier" },
      ],
    }),
  };
}

function builtInTiers(): Policy {
  const name = 'protect-builtin-tiers.projectcalico.org';
  const validation = {
    expression: BUILT_IN_TIERS.map((tier) => `oldObject.metadata.name != '${tier.name}'`).join(' && '),
    messageExpression: "'Calico needs the tier ' + oldObject.metadata.name + ', so it has to stay'",
  };
  return {
    name,
    bindingName: name,
    spec: { matchConstraints: matching(['DELETE'], ['tiers']), validations: [validation] },
    binding: { validationActions: ['Deny'] },
  };
}

/** tigera/operator finds its own by the label. */
function objectsOf(types: PolicyTypes, label: string, { name, bindingName, spec, binding }: Policy): KubeObject[] {
  const labels = { [`${PREFIX}/${label}`]: 'managed' };
  return [
    { ...typeMeta(types.policy), metadata: { name, labels }, spec: { failurePolicy: 'Fail', ...spec } },
    { ...typeMeta(types.binding), metadata: { name: bindingName, labels }, spec: { policyName: name, ...binding } },
  ];
}

/** Each policy and its binding. The mutating ones are left out unless there is an `apiVersion` for them. */
export function admissionObjects(apiVersion: string | undefined): KubeObject[] {
  const defaulting = (types: PolicyTypes): KubeObject[] =>
    [policyTypes(), tierLabel()].flatMap((policy) => objectsOf(types, 'mutating-admission-policy', policy));
  return [
    ...(apiVersion === undefined ? [] : defaulting(mutatingTypes(apiVersion))),
    ...objectsOf(VALIDATING, 'validating-admission-policy', builtInTiers()),
  ];
}

export const UNSERVED =
  "this cluster does not serve MutatingAdmissionPolicy, so Calico's policies get no default for spec.types and no " +
  `label ${TIER_LABEL}; enable that API, then restart the operator`;
