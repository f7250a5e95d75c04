/** Keeps the API server aimed at the webhooks, and trusting them. */
import { ServiceMonitor } from '@operators/apis';
import {
  amend,
  type Amendment,
  type Component,
  ConfigMap,
  crdName,
  CustomResourceDefinition,
  defineReconciler,
  isTerminating,
  MutatingWebhookConfiguration,
  type Pass,
  type Reconciler,
  Secret,
  Service,
  serviceNames,
  type StringMap,
  syncCertificates,
  ValidatingWebhookConfiguration,
} from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import type { Context } from '../common/context.ts';
import { ownerWatch } from '../common/self.ts';
import { isUnderOlm } from '../config.ts';
import { originOf } from '../controllers/hyperconverged/model.ts';
import { INJECT_CA } from '../controllers/hyperconverged/render/parts.ts';
import { POLICY } from '../controllers/hyperconverged/watches.ts';
import { hasMonitoring, MONITORING, ownDeployment, scrapeObjects } from '../controllers/monitoring/render/scrape.ts';
import { ANNOTATIONS, HCO_NAME, labelsFor, WEBHOOK, WEBHOOK_PORT } from '../names.ts';
import { defaultEvictionStrategy } from './mutate.ts';
import { type ClientConfig, CONVERT_PATH, exemption, MUTATING, serviceOf, VALIDATING } from './registrations.ts';

export const SERVING_SECRET = `${WEBHOOK}-tls`;
const BUNDLE = `${WEBHOOK}-signer-bundle`;
const TRUST = 'registrations';
const CERT_MANAGER_CA = 'cert-manager.io/inject-ca-from';
const DAY = 24 * 3_600_000;

export interface Wiring {
  /** Someone else provides the certificate. */
  mounted: boolean;
  /** Where the API server reaches this process, in place of its Service. */
  url: URL | undefined;
}

/** How the API server learns of our CA: from us, or from whoever reads the annotations. */
interface Trust {
  caBundle?: string | undefined;
  annotations?: StringMap;
  components?: Component[];
}

async function ownTrust(context: Context, pass: Pass, service: string, url: URL | undefined): Promise<Trust> {
  const { namespace, view } = pass;
  const resource = await view.get(HyperConverged, { name: HCO_NAME, namespace });
  const dnsNames = [...serviceNames(service, namespace), ...(url ? [url.hostname] : [])];
  const target = {
    secret: SERVING_SECRET,
    commonName: service,
    dnsNames,
    usages: ['server'] as const,
    validity: { lifetimeMs: 90 * DAY, refreshMs: 45 * DAY },
  };
  const { components, bundles } = await syncCertificates(pass, {
    namespace,
    authorities: [
      {
        secret: `${WEBHOOK}-signer`,
        bundle: BUNDLE,
        validity: { lifetimeMs: 730 * DAY, refreshMs: 365 * DAY },
        targets: [target],
        // We serve a new certificate at once, perhaps before every API server has heard of its CA.
        crossSigned: true,
      },
    ],
    labels: labelsFor(originOf(context.config), 'deployment', WEBHOOK),
    configAnnotation: 'hco.kubevirt.io/certConfig',
    renewal: {
      annotation: ANNOTATIONS.renewCertificates,
      token: resource?.metadata.annotations?.[ANNOTATIONS.renewCertificates],
    },
    trustedBy: [TRUST],
    owner: await ownDeployment(context, pass),
  });
  return {
    components: components.map((component) => ({ ...component, controls: false })),
    caBundle: Buffer.from(bundles[BUNDLE] ?? '').toString('base64'),
  };
}

async function mountedTrust(context: Context, { view, namespace }: Pass, service: string): Promise<Trust> {
  const name = `${service}-cert`;
  if (isUnderOlm(context.config)) return { caBundle: (await view.get(Secret, { name, namespace }))?.data?.olmCAKey };
  return {
    annotations: (await context.openShift(view))
      ? { [INJECT_CA]: 'true' }
      : { [CERT_MANAGER_CA]: `${namespace}/${name}` },
  };
}

/** An injector that was asked for earlier would keep putting its own CA in place of ours. */
function dismissInjectors(annotations: StringMap = {}): void {
  for (const annotation of [INJECT_CA, CERT_MANAGER_CA]) Reflect.deleteProperty(annotations, annotation);
}

function registrationEdits(namespace: string, service: string, trust: Trust, { mounted, url }: Wiring): Amendment[] {
  const aimed = (path: string, before: ClientConfig | undefined): ClientConfig => ({
    ...(url ? { url: url.origin + path } : { service: { name: service, namespace, path, port: WEBHOOK_PORT } }),
    caBundle: trust.caBundle ?? before?.caBundle,
  });
  const hooks = ({ metadata, webhooks = [] }: ValidatingWebhookConfiguration): void => {
    const exempt = exemption(namespace);
    if (!mounted) dismissInjectors(metadata.annotations);
    for (const hook of webhooks) {
      const { clientConfig, rules, matchConditions = [] } = hook;
      if (!mounted || url)
        hook.clientConfig = aimed(clientConfig.service?.path ?? new URL(clientConfig.url ?? '').pathname, clientConfig);
      const guardsOurs = rules?.some(({ resources }) => resources?.includes(HyperConverged.plural));
      if (guardsOurs && !matchConditions.some(({ name }) => name === exempt.name))
        hook.matchConditions = [...matchConditions, exempt];
    }
  };
  const conversion = ({ metadata, spec }: CustomResourceDefinition): void => {
    if (!mounted) dismissInjectors(metadata.annotations);
    if (trust.annotations) metadata.annotations = { ...metadata.annotations, ...trust.annotations };
    spec.conversion = {
      strategy: 'Webhook',
      webhook: {
        conversionReviewVersions: ['v1'],
        clientConfig: aimed(CONVERT_PATH, spec.conversion?.webhook?.clientConfig),
      },
    };
  };
  return [
    amend({ type: ValidatingWebhookConfiguration, name: VALIDATING, edit: hooks }),
    amend({ type: MutatingWebhookConfiguration, name: MUTATING, edit: hooks }),
    amend({ type: CustomResourceDefinition, name: crdName(HyperConverged), via: 'patch', edit: conversion }),
  ];
}

/** This default waits for the first status, and the operator's own writes, which follow that, skip admission. */
function lateDefault(namespace: string): Amendment {
  const edit = (resource: HyperConverged): void => {
    if (resource.spec && !isTerminating(resource)) resource.spec.evictionStrategy ??= defaultEvictionStrategy(resource);
  };
  return amend({ type: HyperConverged, name: HCO_NAME, namespace, edit });
}

async function components(context: Context, pass: Pass, wiring: Wiring): Promise<Component[]> {
  const { namespace, view } = pass;
  const service = serviceOf((await context.self(view)).deploymentName);
  const trust = await (wiring.mounted
    ? mountedTrust(context, pass, service)
    : ownTrust(context, pass, service, wiring.url));
  const all = [
    ...(trust.components ?? []),
    { name: TRUST, needs: [BUNDLE], amend: registrationEdits(namespace, service, trust, wiring) },
    { name: 'eviction strategy', amend: [lateDefault(namespace)] },
  ];
  if (!(await hasMonitoring(view))) return all;
  const objects = await scrapeObjects(context, pass, {
    app: WEBHOOK,
    pods: WEBHOOK,
    secret: 'hco-webhook-bearer-auth',
  });
  return [...all, { name: MONITORING, objects, owner: await ownDeployment(context, pass), controls: false }];
}

export function wiringReconciler(context: Context, wiring: Wiring): Reconciler {
  const namespace = context.config.OPERATOR_NAMESPACE;
  const owns = [Secret, ConfigMap, Service, ServiceMonitor].map((type) => ({
    type,
    namespace,
    labels: { app: WEBHOOK },
  }));
  return defineReconciler({
    name: 'webhook-wiring',
    for: ownerWatch(CustomResourceDefinition, crdName(HyperConverged)),
    owns,
    watches: owns,
    policy: POLICY,
    gather: (pass) => components(context, pass, wiring),
    resolve: (_, wanted) => wanted,
    render: (wanted) => wanted,
    prunes: () => false,
    // The CRD's status and events are not ours to write. Failures are logged and retried.
    announce: () => [],
    report: () => Promise.resolve(),
  });
}
