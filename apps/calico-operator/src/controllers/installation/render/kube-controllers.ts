import { type Component, type Container, envVars, Service, typeMeta } from '@operators/core';
import { BUNDLE, CA_FILE } from '../../../common/certificates/bundle.ts';
import { tcp } from '../../../common/render/objects.ts';
import {
  componentResources,
  controlPlanePlacement,
  endpointVariables,
  nonRoot,
  podEndpoint,
  scrapeAnnotations,
  TOLERATE_CRITICAL,
} from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { DEFAULT, inSystem, KUBE_CONTROLLERS, SYSTEM } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { workloadOrder } from './order.ts';

function container(model: Model): Container {
  const { spec, images } = model;
  const { bundle } = model.certificates;
  const { livenessProbe, readinessProbe, ...program } = images.run('kube-controllers');
  return {
    name: KUBE_CONTROLLERS,
    ...program,
    env: envVars({
      KUBE_CONTROLLERS_CONFIG_NAME: DEFAULT,
      DATASTORE_TYPE: 'kubernetes',
      ENABLED_CONTROLLERS: 'node,loadbalancer',
      DISABLE_KUBE_CONTROLLERS_CONFIG_API: false,
      ...endpointVariables(podEndpoint(model)),
      CA_CRT_PATH: CA_FILE,
    }),
    resources: componentResources(spec, 'KubeControllers'),
    securityContext: nonRoot(999, 0),
    livenessProbe,
    readinessProbe,
    volumeMounts: bundle.mounts,
  };
}

function metricsService(port: number): Service {
  const pods = { 'k8s-app': KUBE_CONTROLLERS };
  return {
    ...typeMeta(Service),
    metadata: { ...inSystem(`${KUBE_CONTROLLERS}-metrics`), labels: pods, annotations: scrapeAnnotations(port) },
    spec: { clusterIP: 'None', selector: pods, ports: [{ name: 'metrics-port', ...tcp(port) }] },
  };
}

export function kubeControllersComponent(model: Model): Component {
  const { spec } = model;
  const { bundle } = model.certificates;
  const port = model.cluster.controllersMetricsPort;
  const workload = deployment(model, {
    name: KUBE_CONTROLLERS,
    metadata: { name: KUBE_CONTROLLERS, namespace: SYSTEM, annotations: bundle.annotations },
    spec: { replicas: 1, strategy: { type: 'Recreate' } },
    override: spec.calicoKubeControllersDeployment,
    pod: {
      priorityClassName: 'system-cluster-critical',
      ...controlPlanePlacement(spec, TOLERATE_CRITICAL),
      containers: [container(model)],
      volumes: [bundle.volume],
    },
  });
  const objects = [workload, ...(port ? [metricsService(port)] : [])];
  return { ...workloadOrder(model), name: KUBE_CONTROLLERS, needs: [BUNDLE], objects };
}
