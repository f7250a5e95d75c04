import { calico, quickstart } from './calico.ts';
import { cdi } from './cdi.ts';
import { hco } from './hco.ts';
import { hcoWebhook } from './hco-webhook.ts';
import { OPENSHIFT_SUBJECTS } from './openshift.ts';
import type { Subject } from './subject.ts';

export const SUBJECTS: readonly Subject[] = [cdi, calico, hco, quickstart, hcoWebhook, ...OPENSHIFT_SUBJECTS];
