import type { CDIConfig } from '@operators/apis';
import { type Component, MutatingWebhookConfiguration } from '@operators/core';
import type { Line } from '../../../release.ts';
import type { Model } from '../resolve.ts';
import { API_BUNDLE, TRUSTING, trustInWebhook } from './trust.ts';
import { apiServiceAndWebhooks, PVC_WEBHOOK, pvcWebhook } from './webhooks.ts';

function wantsPvcWebhook({ spec }: CDIConfig, { pvcWebhookGate: gate }: Line): boolean {
  return gate === undefined ? spec.webhookPvcRendering !== 'Disabled' : (spec.featureGates ?? []).includes(gate);
}

/** The CDIConfig, which the controller creates, decides about the PVC webhook. Until there is one, it is left as it is. */
export function registrations({ namespace, config, line, customize }: Model, ca: string): Component {
  const objects = apiServiceAndWebhooks(namespace, ca).map(customize);
  const component = { name: TRUSTING.api, needs: [API_BUNDLE], after: ['services'], objects };
  if (!config) return { ...component, amend: [trustInWebhook(PVC_WEBHOOK, ca)] };
  if (!wantsPvcWebhook(config, line))
    return { ...component, remove: [{ type: MutatingWebhookConfiguration, name: PVC_WEBHOOK }] };
  return { ...component, objects: [...objects, pvcWebhook(namespace, ca)] };
}
