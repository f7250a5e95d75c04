import { calico, quickstart } from './calico.ts';
import { cdi } from './cdi.ts';
import { hco } from './hco.ts';
import type { Subject } from './subject.ts';

export const SUBJECTS: readonly Subject[] = [cdi, calico, hco, quickstart];
