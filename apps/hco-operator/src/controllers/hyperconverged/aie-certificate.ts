/**
 * Only OpenShift issues the certificate that the AIE webhook's pod mounts. Without one that pod never starts, and its
 * webhook then refuses the pod of every VM.
 */
import { amend, describe, idOf, MutatingWebhookConfiguration, refOf, refTo, Secret } from '@operators/core';
import type { Component, KubeObject, ReadPass } from '@operators/core';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import { certificateNames, certificateObjects, servingCertificate } from '../../common/serving-certificate.ts';
import { ANNOTATIONS, isOurs, labelsFor } from '../../names.ts';
import { aie, AIE_WEBHOOK } from './render/aie.ts';
import type { Model } from './resolve.ts';

const NAMES = certificateNames(AIE_WEBHOOK.name);
const TRUST = 'AIE trust';
const REGISTRATION = { type: MutatingWebhookConfiguration, name: AIE_WEBHOOK.name };

/** A Secret that someone else has made is left to them, with the webhook's CA. */
export async function aieCertificate(context: Context, pass: ReadPass<HyperConverged>): Promise<Component[]> {
  const { view, namespace, resource } = pass;
  if (resource.metadata.annotations?.[ANNOTATIONS.aie] !== 'true' || (await context.openShift(view))) return [];
  const live = await view.get(Secret, { name: NAMES.secret, namespace });
  // cert-manager's Secret is gone for a moment when someone deletes it to have it renewed.
  const marks = Object.keys((await view.owned(REGISTRATION.type, REGISTRATION))?.metadata.annotations ?? {});
  if ((live && !isOurs(live)) || marks.some((mark) => mark.startsWith('cert-manager.io/inject-'))) return [];

  const { components, caBundle } = await servingCertificate(pass, {
    ...NAMES,
    service: AIE_WEBHOOK.name,
    labels: labelsFor(context.config, AIE_WEBHOOK.component),
    resource,
    trustedBy: [TRUST],
  });
  const trust = amend({
    ...REGISTRATION,
    edit({ webhooks = [] }) {
      for (const { clientConfig } of webhooks) clientConfig.caBundle = caBundle;
    },
  });
  const after = [describe(refTo(REGISTRATION.type, REGISTRATION))];
  return [...components, { name: TRUST, needs: [NAMES.bundle], after, amend: [trust] }];
}

/** Whether this object holds a certificate of ours for an AIE webhook that has been switched off. */
export function isSpareAieCertificate(live: KubeObject, model: Model): boolean {
  if (!isOurs(live) || aie.enabled?.(model)) return false;
  const id = idOf(refOf(live));
  return certificateObjects(NAMES, model.namespace).some((target) => idOf(refTo(target.type, target)) === id);
}
