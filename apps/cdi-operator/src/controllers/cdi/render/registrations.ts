import { type Component, MutatingWebhookConfiguration } from '@operators/core';
import type { Model } from '../resolve.ts';
import { API_BUNDLE, TRUSTING, trustInWebhook } from './trust.ts';
import { apiServiceAndWebhooks, PVC_WEBHOOK, pvcWebhook } from './webhooks.ts';

/** The CDIConfig, which the controller creates, decides about the PVC webhook. Until there is one, it is left as it is. */
export function registrations({ namespace, config, customize }: Model, ca: string): Component {
  const objects = apiServiceAndWebhooks(namespace, ca).map(customize);
  const component = { name: TRUSTING.api, needs: [API_BUNDLE], after: ['services'], objects };
  if (!config) return { ...component, amend: [trustInWebhook(PVC_WEBHOOK, ca)] };
  if (config.spec.webhookPvcRendering === 'Disabled')
    return { ...component, remove: [{ type: MutatingWebhookConfiguration, name: PVC_WEBHOOK }] };
  return { ...component, objects: [...objects, pvcWebhook(namespace, ca)] };
}
