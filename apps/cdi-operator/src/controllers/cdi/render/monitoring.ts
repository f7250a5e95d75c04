import { PrometheusRule, SCRAPE_RULES, scrapeEndpoint, ServiceMonitor } from '@operators/apis';
import { accountSubject, binding, role, Secret, typeMeta } from '@operators/core';
import type { Component, ObjectMeta, StringMap } from '@operators/core';
import { SCRAPED, SIDE_LABELS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { alertRules, recordingRules } from './alerts.ts';
import { METRICS_READER } from './rbac.ts';

const TOKEN = `${METRICS_READER}-token`;

export function monitoring({
  namespace,
  line,
  serves,
  controller,
  monitoringNamespace,
  runbookUrlTemplate,
}: Model): Component {
  if (!serves.monitoring || !controller) return { name: 'monitoring' };
  const meta = (name: string, labels: StringMap = {}): ObjectMeta => ({
    name,
    namespace,
    labels: { ...SIDE_LABELS, ...SCRAPED, ...labels },
  });
  const groups = [
    { name: 'recordingRules.rules', rules: recordingRules(namespace) },
    { name: 'alerts.rules', rules: alertRules(runbookUrlTemplate) },
  ];
  const needsToken = line.metrics === 'reader';
  const token = {
    ...typeMeta(Secret),
    metadata: { ...meta(TOKEN), annotations: { 'kubernetes.io/service-account.name': METRICS_READER } },
    type: 'kubernetes.io/service-account-token',
  };
  return {
    name: 'monitoring',
    owner: controller,
    after: ['accounts'],
    objects: [
      { ...typeMeta(PrometheusRule), metadata: meta('prometheus-cdi-rules'), spec: { groups } },
      {
        ...typeMeta(ServiceMonitor),
        metadata: meta('service-monitor-cdi', { 'openshift.io/cluster-monitoring': '' }),
        spec: {
          selector: { matchLabels: SCRAPED },
          namespaceSelector: { matchNames: [namespace] },
          endpoints: [scrapeEndpoint('metrics', needsToken ? TOKEN : undefined)],
        },
      },
      role(meta('cdi-monitoring'), SCRAPE_RULES),
      binding(meta('cdi-monitoring'), [accountSubject('prometheus-k8s', monitoringNamespace)]),
      ...(needsToken ? [token] : []),
    ],
  };
}
