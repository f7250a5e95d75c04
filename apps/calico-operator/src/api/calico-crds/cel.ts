/**
 * Terms for CEL rules. Those on a field of `self` never fail where it is absent. They use nothing newer than `has`,
 * whose cost every version of the API server estimates alike.
 */
import type { Rule } from './marks.ts';

export const has = (field: string): string => `has(self.${field})`;
/** A string or a list that is there and not empty. */
export const filled = (field: string): string => `(${has(field)} && self.${field}.size() != 0)`;
export const isTrue = (field: string): string => `(${has(field)} && self.${field})`;
export const isFalse = (field: string): string => `(${has(field)} && !self.${field})`;
export const nonZero = (field: string): string => `(${has(field)} && self.${field} != 0)`;
export const lists = (field: string, item: string): string => `(${has(field)} && '${item}' in self.${field})`;
export const either = (...terms: string[]): string => `(${terms.join(' || ')})`;

/** Refuses a value of which every term holds. */
export function never(terms: string[], message: string): Rule {
  return { rule: `!(${terms.join(' && ')})`, message, reason: 'FieldValueForbidden' };
}

/** Refuses a value of which `rule` does not hold. */
export function always(rule: string, message: string): Rule {
  return { rule, message, reason: 'FieldValueInvalid' };
}

/** `then` must hold wherever `condition` does. */
export const implies = (condition: string, then: string): string => `${condition} ? ${then} : true`;

/** Refuses `global()` in a selector that is not a rule's `namespaceSelector`. */
export function withoutGlobal(field: string): Rule {
  return always(
    `!(${has(field)} && self.${field}.contains('global('))`,
    `${field} cannot use global(), which is only for the namespaceSelector of a rule's source or destination`,
  );
}
