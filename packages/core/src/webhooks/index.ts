/** Admission and conversion webhooks, as routes for `serve`, and the certificates to serve them with. */
export { type Admission, type AdmissionHandler, admissionRoute } from './admission.ts';
export * from './certificate.ts';
export { conversionRoute } from './conversion.ts';
export { WEBHOOK_LIMITS, type WebhookLimits } from './review.ts';
export { directView } from './view.ts';
