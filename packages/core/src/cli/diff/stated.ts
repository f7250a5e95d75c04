/** Checks the fields that `diff` itself reads of Kubernetes' own kinds, before any API server has seen them. Pure. */
import * as z from 'zod';
import { validate } from '../../input/validate.ts';
import { CustomResourceDefinition, type Deployment } from '../../object/kinds.ts';
import { isType } from '../../object/meta.ts';
import { asApplied } from '../dry-run/applied.ts';
import type { ApplyFlags } from '../dry-run/appliers.ts';
import { blaming, type Input, withoutNulls } from '../resources.ts';

const text = z.string().optional();
const words = z.array(z.string()).optional();
const reference = z.object({ name: text, key: text, fieldPath: text }).optional();
const valueFrom = z.object({ configMapKeyRef: reference, secretKeyRef: reference, fieldRef: reference }).optional();
const container = z.object({
  image: text,
  command: words,
  args: words,
  env: z.array(z.object({ name: z.string(), value: text, valueFrom })).optional(),
  envFrom: z.array(z.object({ prefix: text, configMapRef: reference, secretRef: reference })).optional(),
});
const pod = z.object({ serviceAccountName: text, containers: z.array(container).min(1) });
const whole = z.object({ spec: z.object({ template: z.object({ spec: pod }) }) });
/** A file may leave out what the live Deployment has. */
const part = z
  .object({ spec: z.object({ template: z.object({ spec: pod.partial() }).partial() }).partial() })
  .partial();
const crd = z.object({ spec: z.object({ versions: z.array(z.object({ name: z.string() })) }) });

export async function checkDefinitions({ sources }: Input): Promise<void> {
  for (const [object, file] of sources)
    if (isType(object, CustomResourceDefinition))
      await blaming(file, `${object.kind} ${object.metadata.name}`, () => validate(crd, object));
}

/** The operator's Deployment once that of the files is applied. Only its environment is wanted, whoever owns that. */
export function appliedDeployment(
  input: Input,
  stated: Deployment,
  live: Deployment | undefined,
  flags: ApplyFlags,
): Promise<Deployment> {
  return blaming(input.sources.get(stated) ?? input.name, `${stated.kind} ${stated.metadata.name}`, () => {
    validate(part, stated);
    const written = input.written?.get(stated) ?? stated;
    const applied = withoutNulls(asApplied(written, live, { ...flags, forceConflicts: true }, true));
    validate(whole, applied);
    return applied as Deployment;
  });
}
