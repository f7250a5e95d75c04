import type * as z from 'zod';
import { InvalidInput, type Problem, UsageError } from '../errors.ts';

/** `spec.patches[0].type`, from its steps. */
export function fieldPath(steps: readonly PropertyKey[]): string {
  return steps
    .map((step, index) => {
      if (typeof step === 'number') return `[${step}]`;
      const key = String(step);
      return /^[\w-]+$/.test(key) ? `${index === 0 ? '' : '.'}${key}` : `[${JSON.stringify(key)}]`;
    })
    .join('');
}

export function problemsOf(error: z.ZodError, prefix: readonly PropertyKey[] = []): Problem[] {
  return error.issues.map(({ path, message }) => ({
    field: fieldPath([...prefix, ...path]),
    message: message
      .replace(/^Invalid input: expected \w+, received undefined$/, 'is required')
      .replace(/^Invalid input: /, ''),
  }));
}

/** The value with its schema's defaults. Throws {@link InvalidInput}, naming each bad field below `prefix`. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, prefix: readonly PropertyKey[] = []): T {
  // Compiling a schema pays off only over many more values than an operator parses.
  const result = schema.safeParse(value, { jitless: true });
  if (!result.success) throw new InvalidInput(problemsOf(result.error, prefix));
  return result.data;
}

/** Parses the environment once, at start-up, with one message that lists every problem. */
export function parseEnvironment<T>(schema: z.ZodType<T>, env: object): T {
  const result = schema.safeParse({ ...env }, { jitless: true });
  if (result.success) return result.data;
  const lines = problemsOf(result.error).map(({ field, message }) => `\n  ${field}: ${message}`);
  throw new UsageError(`the environment is not usable:${lines.sort().join('')}`);
}
