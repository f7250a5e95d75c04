/** What the operator keeps whether or not there is a HyperConverged, and whatever is wrong with it. */
import { PrometheusRule } from '@operators/apis';
import {
  accountSubject,
  type Amendment,
  binding,
  type Component,
  crdName,
  CustomResourceDefinition,
  type KubeObject,
  Namespace,
  type ObjectMeta,
  type PassTools,
  role,
  typeMeta,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from '@operators/core';
import { CLUSTER, KubeDescheduler, PersesDashboard, PersesDatasource } from '../../../api/kinds.ts';
import { HyperConverged } from '../../../api/v1beta1.ts';
import type { Context } from '../../../common/context.ts';
import { hasRole, NODES, ROLES, SlimNode } from '../../../common/nodes.ts';
import type { OpenShift } from '../../../common/openshift.ts';
import { ownerWatch } from '../../../common/self.ts';
import { clusterWide, HCO_NAME, inNamespace, OPERATOR, type Origin } from '../../../names.ts';
import type { Gauges } from '../../hyperconverged/metrics.ts';
import { originOf } from '../../hyperconverged/model.ts';
import { silenceKeeper } from '../silence.ts';
import { clusterRules, operatorRules } from './alerts.ts';
import { persesObjects } from './perses.ts';
import { hasMonitoring, MONITORING, ownDeployment, SCRAPE_RULES, scrapeObjects } from './scrape.ts';

export const NAMESPACE_POLICY = 'hyperconverged-namespace-policy';
const DESCHEDULER = { ...CLUSTER, namespace: 'openshift-kube-descheduler-operator' };
const STAND_IN_CONTROL_PLANE = 'set-to-allow-kubevirt-deployment';

function namespacePolicy(origin: Origin): KubeObject[] {
  const rule = {
    apiGroups: ['hco.kubevirt.io'],
    apiVersions: ['v1', 'v1beta1'],
    operations: ['CREATE'],
    resources: [HyperConverged.plural],
    scope: 'Namespaced',
  };
  const validation = {
    expression: `request.namespace == '${origin.namespace}'`,
    message: `a HyperConverged belongs in namespace ${origin.namespace}`,
  };
  return [
    {
      ...typeMeta(ValidatingAdmissionPolicy),
      metadata: clusterWide(origin, NAMESPACE_POLICY, 'deployment'),
      spec: { failurePolicy: 'Fail', matchConstraints: { resourceRules: [rule] }, validations: [validation] },
    },
    {
      ...typeMeta(ValidatingAdmissionPolicyBinding),
      metadata: clusterWide(origin, `${NAMESPACE_POLICY}-binding`, 'deployment'),
      spec: { policyName: NAMESPACE_POLICY, validationActions: ['Deny'] },
    },
  ];
}

async function monitoring(context: Context, tools: PassTools, openShift: OpenShift | undefined): Promise<Component[]> {
  const { view, namespace } = tools;
  if (!(await hasMonitoring(view))) return [];
  const runbooks = context.config.RUNBOOK_URL_TEMPLATE;
  const meta = (name: string): ObjectMeta => inNamespace(originOf(context.config), name, MONITORING);
  const owned = { owner: await ownDeployment(context, tools), controls: false };
  const scraped: Amendment['edit'] = ({ metadata }) => {
    metadata.labels = { ...metadata.labels, 'openshift.io/cluster-monitoring': 'true' };
    metadata.annotations = { ...metadata.annotations, 'openshift.io/node-selector': '' };
  };
  const own = {
    name: MONITORING,
    ...owned,
    objects: [
      { ...typeMeta(PrometheusRule), metadata: meta(`${HCO_NAME}-prometheus-rule`), spec: operatorRules(runbooks) },
      role(meta(`${OPERATOR}-metrics`), SCRAPE_RULES),
      binding(meta(`${OPERATOR}-metrics`), [
        accountSubject('prometheus-k8s', openShift ? 'openshift-monitoring' : 'monitoring'),
      ]),
      ...(await scrapeObjects(context, tools, { app: HCO_NAME, pods: OPERATOR, secret: 'hco-bearer-auth' })),
    ],
    amend: [{ type: Namespace, name: namespace, edit: scraped }],
  };
  if (!openShift) return [own];
  const perses = (await view.serves(PersesDashboard)) && (await view.serves(PersesDatasource));
  const rules = {
    ...typeMeta(PrometheusRule),
    metadata: meta('kubevirt-cnv-prometheus-rules'),
    spec: clusterRules(runbooks),
  };
  return [own, { name: 'observability', ...owned, objects: [rules, ...(perses ? persesObjects(meta) : [])] }];
}

/** A hosted control plane has no nodes, and KubeVirt's operator runs only on nodes labelled as the control plane. */
function hostedLabels(nodes: readonly SlimNode[]): Amendment[] {
  const hasOldLabel = ({ metadata }: SlimNode): boolean =>
    metadata.labels?.[ROLES.controlPlane] === STAND_IN_CONTROL_PLANE;
  const isPureWorker = (node: SlimNode): boolean =>
    hasRole(node, 'worker') && !hasRole(node, 'master') && (hasOldLabel(node) || !hasRole(node, 'controlPlane'));
  const edit: Amendment['edit'] = ({ metadata }) => {
    metadata.labels = { ...metadata.labels, [ROLES.kubevirtControlPlane]: STAND_IN_CONTROL_PLANE };
    Reflect.deleteProperty(metadata.labels, ROLES.controlPlane);
  };
  return nodes
    .filter(
      (node) =>
        isPureWorker(node) &&
        (hasOldLabel(node) || node.metadata.labels?.[ROLES.kubevirtControlPlane] !== STAND_IN_CONTROL_PLANE),
    )
    .map(({ metadata: { name } }) => ({ type: SlimNode, name, via: 'patch', edit }));
}

export function standingComponents(context: Context, gauges: Gauges): (tools: PassTools) => Promise<Component[]> {
  const keepSilence = silenceKeeper(context.config.KUBERNETES_SERVICE_TOKEN_PATH);
  return async (tools) => {
    const { view } = tools;
    const [openShift, [crd = null], descheduler] = await Promise.all([
      context.openShift(view),
      view.list(ownerWatch(CustomResourceDefinition, crdName(HyperConverged))),
      view.get(KubeDescheduler, DESCHEDULER),
      context.self(view),
    ]);
    gauges.observeCluster(openShift, descheduler);
    if (openShift) keepSilence(tools);
    return [
      { name: 'namespace policy', owner: crd, controls: false, objects: namespacePolicy(originOf(context.config)) },
      ...(await monitoring(context, tools, openShift)),
      ...(openShift?.hyperShift ? [{ name: 'node labels', amend: hostedLabels(await view.list(NODES)) }] : []),
    ];
  };
}
