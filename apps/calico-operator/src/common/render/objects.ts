/** The small objects that go with a workload, all in Calico's namespace. */
import { ConfigMap, PodDisruptionBudget, Service, type StringMap, typeMeta } from '@operators/core';
import { inSystem } from '../../names.ts';
import { scrapeAnnotations } from './pod.ts';

export function configMap(name: string, data: StringMap): ConfigMap {
  return { ...typeMeta(ConfigMap), metadata: inSystem(name), data };
}

export function service(name: string, selector: StringMap, port: number, more: object = {}): Service {
  const ports = [{ port, protocol: 'TCP', targetPort: port, ...more }];
  return { ...typeMeta(Service), metadata: inSystem(name), spec: { selector, ports } };
}

/** A headless Service through which Prometheus finds the pods of one workload. */
export function metricsService(workload: string, port: number): Service {
  const pods = { 'k8s-app': workload };
  const { metadata, spec, ...type } = service(`${workload}-metrics`, pods, port, { name: 'metrics-port' });
  return {
    ...type,
    metadata: { ...metadata, labels: pods, annotations: scrapeAnnotations(port) },
    spec: { ...spec, clusterIP: 'None' },
  };
}

/** Lets one of the pods be evicted at a time. */
export function disruptionBudget(name: string, matchLabels: StringMap): PodDisruptionBudget {
  const spec = { maxUnavailable: 1, selector: { matchLabels } };
  return { ...typeMeta(PodDisruptionBudget), metadata: inSystem(name), spec };
}
