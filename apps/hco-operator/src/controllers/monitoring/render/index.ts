import { PrometheusRule, SCRAPE_RULES } from '@operators/apis';
import { accountSubject, binding, Namespace, role, typeMeta } from '@operators/core';
import type { Component, KubeObject, ObjectMeta } from '@operators/core';
import { HCO_NAME, labelsFor, MONITORING, OPERATOR } from '../../../names.ts';
import type { Facts, ScrapeFacts } from '../gather.ts';
import { clusterRules, operatorRules } from './alerts.ts';
import { namespacePolicy } from './namespace-policy.ts';
import { hostedNodeLabels } from './node-labels.ts';
import { persesObjects } from './perses.ts';
import { scrapeComponent } from './scrape.ts';

/** Lets OpenShift's own Prometheus scrape the namespace, and its pods run on any node. */
function enableScraping({ metadata }: KubeObject): void {
  metadata.labels = { ...metadata.labels, 'openshift.io/cluster-monitoring': 'true' };
  metadata.annotations = { ...metadata.annotations, 'openshift.io/node-selector': '' };
}

function prometheusComponents({ config, openShift, servesPerses }: Facts, scrape: ScrapeFacts): Component[] {
  const { RUNBOOK_URL_TEMPLATE: runbooks, OPERATOR_NAMESPACE: namespace } = config;
  const meta = (name: string): ObjectMeta => ({ name, labels: labelsFor(config, MONITORING), namespace });
  const rules = (name: string, spec: PrometheusRule['spec']) => ({
    ...typeMeta(PrometheusRule),
    metadata: meta(name),
    spec,
  });
  const prometheus = accountSubject('prometheus-k8s', openShift ? 'openshift-monitoring' : 'monitoring');
  const scraping = scrapeComponent(config, HCO_NAME, OPERATOR, scrape);
  const own = {
    ...scraping,
    objects: [
      rules(`${HCO_NAME}-prometheus-rule`, operatorRules(runbooks)),
      role(meta(`${OPERATOR}-metrics`), SCRAPE_RULES),
      binding(meta(`${OPERATOR}-metrics`), [prometheus]),
      ...(scraping.objects ?? []),
    ],
    amend: [{ type: Namespace, name: namespace, edit: enableScraping }],
  };
  if (!openShift) return [own];
  const objects = [
    rules('kubevirt-cnv-prometheus-rules', clusterRules(runbooks)),
    ...(servesPerses ? persesObjects(meta) : []),
  ];
  return [own, { name: 'observability', objects, owner: scrape.owner, controls: false }];
}

export function render(facts: Facts): Component[] {
  const { config, crd, scrape, openShift, nodes } = facts;
  return [
    { name: 'namespace policy', owner: crd, controls: false, objects: namespacePolicy(config) },
    ...(scrape ? prometheusComponents(facts, scrape) : []),
    ...(openShift?.hyperShift ? [{ name: 'node labels', amend: hostedNodeLabels(nodes) }] : []),
  ];
}
