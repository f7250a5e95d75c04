import { InvalidInput, type Problem } from '@operators/core';

/** A field, whether it is at fault, and then what is wrong and how to put it right. */
export type Rule = readonly [field: string, broken: boolean, message: string];

export function violations(within: string, rules: readonly Rule[]): Problem[] {
  return rules
    .filter(([, isBroken]) => isBroken)
    .map(([field, , message]) => ({ field: [within, field].filter(Boolean).join('.'), message }));
}

export function requireNone(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InvalidInput(problems);
}

export const asWarnings = (problems: readonly Problem[]): string[] =>
  problems.map(({ field, message }) => `${field}: ${message}`);

export function isSubdomain(text: string): boolean {
  return text.length <= 253 && text.split('.').every((part) => /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/.test(part));
}

export function portRule(field: string, port: number, least = 1): Rule {
  return [field, port < least || port > 65535, `must be from ${least} to 65535`];
}
