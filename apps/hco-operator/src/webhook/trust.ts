/** Keeps the API server pointed at the webhooks, and trusting their certificate. */
import {
  amend,
  crdName,
  CustomResourceDefinition,
  MutatingWebhookConfiguration,
  Secret,
  ValidatingWebhookConfiguration,
} from '@operators/core';
import type { CertificateSource, Component, PassTools, StringMap } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import { Context } from '../common/context.ts';
import { certificateNames, certificateObjects, servingCertificate } from '../common/serving-certificate.ts';
import { isUnderOlm } from '../config.ts';
import { INJECT_CA } from '../controllers/hyperconverged/render/parts.ts';
import { HCO_NAME, labelsFor, WEBHOOK, WEBHOOK_PORT } from '../names.ts';
import {
  type ClientConfig,
  conversionVia,
  CONVERT_PATH,
  exemption,
  MUTATING,
  serviceOf,
  VALIDATING,
} from './registrations.ts';
import { awaitsRestore } from './restore.ts';

const NAMES = certificateNames(WEBHOOK);
export const SERVING_SECRET = NAMES.secret;
const CONVERSION = 'conversion';
const ADMISSION = 'admission';
const CERT_MANAGER_CA = 'cert-manager.io/inject-ca-from';

/** How this process serves the webhooks. */
export interface Serving {
  /** The certificate, if someone else provides it. */
  mounted: CertificateSource | undefined;
  /** Where the API server reaches this process, in place of its Service. */
  url: URL | undefined;
}

/** How the API server learns of our CA: from us, or from whoever reads the annotations. */
interface Trust {
  caBundle?: string | undefined;
  annotations?: StringMap;
  components?: Component[];
}

/** Keeps a CA and a certificate of our own. */
async function ownTrust(context: Context, pass: PassTools, service: string, url: URL | undefined): Promise<Trust> {
  const { namespace, view } = pass;
  const { components, caBundle } = await servingCertificate(pass, {
    ...NAMES,
    service,
    otherHosts: url ? [url.hostname] : [],
    labels: labelsFor(context.config, 'deployment', WEBHOOK),
    resource: await view.get(HyperConverged, { name: HCO_NAME, namespace }),
    trustedBy: [CONVERSION, ADMISSION],
    owner: await context.deployment(view),
  });
  return { components: components.map((component) => ({ ...component, controls: false })), caBundle };
}

/** Leaves the CA to whoever issued the mounted certificate: OLM, OpenShift or cert-manager. */
async function mountedTrust(context: Context, { view, namespace }: PassTools, service: string): Promise<Trust> {
  const name = `${service}-cert`;
  if (isUnderOlm(context.config)) return { caBundle: (await view.get(Secret, { name, namespace }))?.data?.olmCAKey };
  return {
    annotations: (await context.openShift(view))
      ? { [INJECT_CA]: 'true' }
      : { [CERT_MANAGER_CA]: `${namespace}/${name}` },
  };
}

/** An injector that was asked for earlier would keep putting its own CA in place of ours. */
function removeInjectorAnnotations(annotations: StringMap = {}): void {
  for (const annotation of [INJECT_CA, CERT_MANAGER_CA]) Reflect.deleteProperty(annotations, annotation);
}

function registrations(namespace: string, service: string, trust: Trust, { mounted, url }: Serving): Component[] {
  const clientConfigFor = (path: string, before: ClientConfig | undefined): ClientConfig => ({
    ...(url ? { url: url.origin + path } : { service: { name: service, namespace, path, port: WEBHOOK_PORT } }),
    caBundle: trust.caBundle ?? before?.caBundle,
  });
  const hooks = ({ metadata, webhooks = [] }: ValidatingWebhookConfiguration): void => {
    const exempt = exemption(namespace);
    if (!mounted) removeInjectorAnnotations(metadata.annotations);
    for (const hook of webhooks) {
      const { clientConfig, rules, matchConditions = [] } = hook;
      if (!mounted || url)
        hook.clientConfig = clientConfigFor(
          clientConfig.service?.path ?? new URL(clientConfig.url ?? '').pathname,
          clientConfig,
        );
      const isForHyperConverged = rules?.some(({ resources }) => resources?.includes(HyperConverged.plural));
      if (isForHyperConverged && !matchConditions.some(({ name }) => name === exempt.name))
        hook.matchConditions = [...matchConditions, exempt];
    }
  };
  const conversion = ({ metadata, spec }: CustomResourceDefinition): void => {
    if (!mounted) removeInjectorAnnotations(metadata.annotations);
    if (trust.annotations) metadata.annotations = { ...metadata.annotations, ...trust.annotations };
    spec.conversion = conversionVia(clientConfigFor(CONVERT_PATH, spec.conversion?.webhook?.clientConfig));
  };
  const crd = amend({ type: CustomResourceDefinition, name: crdName(HyperConverged), via: 'patch', edit: conversion });
  const configurations = [
    amend({ type: ValidatingWebhookConfiguration, name: VALIDATING, edit: hooks }),
    amend({ type: MutatingWebhookConfiguration, name: MUTATING, edit: hooks }),
  ];
  return [
    { name: CONVERSION, needs: [NAMES.bundle], amend: [crd] },
    // A `v1` object that is admitted but not converted loses its fields.
    { name: ADMISSION, needs: [NAMES.bundle], after: [CONVERSION], amend: configurations },
  ];
}

/** The certificates, and the edits of the webhook configurations and the CRD. */
export async function trustComponents(context: Context, tools: PassTools, serving: Serving): Promise<Component[]> {
  const stored = certificateObjects(NAMES, tools.namespace);
  if (!serving.mounted && (await awaitsRestore(tools, NAMES.signer, stored))) return [];
  const service = serviceOf((await context.self(tools.view)).deploymentName);
  const trust = await (serving.mounted
    ? mountedTrust(context, tools, service)
    : ownTrust(context, tools, service, serving.url));
  return [...(trust.components ?? []), ...registrations(tools.namespace, service, trust, serving)];
}
