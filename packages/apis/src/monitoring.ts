/** The Prometheus operator's kinds, and the runbook links that KubeVirt's alerts carry. */
import { allow, customType, READ } from '@operators/core';
import type { KubeObject, PolicyRule, ResourceType, StringMap } from '@operators/core';
import * as z from 'zod';

export type Rule =
  | { record: string; expr: string; labels?: StringMap }
  | { alert: string; expr: string; for?: string; labels: StringMap; annotations: StringMap };

export interface PrometheusRule extends KubeObject {
  spec: { groups: { name: string; rules: Rule[] }[] };
}
export const PrometheusRule: ResourceType<PrometheusRule> = customType(
  'monitoring.coreos.com/v1',
  'PrometheusRule',
  'Namespaced',
);

export const ServiceMonitor: ResourceType = customType('monitoring.coreos.com/v1', 'ServiceMonitor', 'Namespaced');

/** What Prometheus needs to find its targets. */
export const SCRAPE_RULES: readonly PolicyRule[] = [allow(READ, '', 'services endpoints pods')];

/** The endpoint of a ServiceMonitor, for a process that signs its own certificate and asks for the token in a Secret. */
export function scrapeEndpoint(port: string, tokenSecret?: string): object {
  const authorization = tokenSecret === undefined ? undefined : { credentials: { name: tokenSecret, key: 'token' } };
  return { port, scheme: 'https', authorization, tlsConfig: { insecureSkipVerify: true, ca: {}, cert: {} } };
}

/** The variable `RUNBOOK_URL_TEMPLATE`. */
export const runbookUrlTemplate: z.ZodType<string, string | undefined> = z
  .string()
  .refine((template) => template.split('%s').length === 2, 'must hold exactly one %s, where the name of the alert goes')
  .default('https://kubevirt.io/monitoring/runbooks/%s');

export function runbookUrl(template: string, alert: string): string {
  return template.replace('%s', () => alert);
}
