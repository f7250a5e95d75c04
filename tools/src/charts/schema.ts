/** The words in which a chart's settings are described. */

export interface Setting {
  description: string;
  schema: object;
  /** What `values.yaml` holds. */
  value?: unknown;
  /** Shown there as a comment, for a setting that acts by being present. */
  example?: unknown;
}

export type Settings = Record<string, Setting>;

export const text = (pattern?: string): object => ({ type: 'string', pattern });
export const mapOf = (type: string | string[]): object => ({ type: 'object', additionalProperties: { type } });
export const closed = (properties: Record<string, object>): object => ({
  type: 'object',
  properties,
  additionalProperties: false,
});
export const listOf = (...required: string[]): object => ({ type: 'array', items: { type: 'object', required } });

/** Helm removes a null only where the chart's own `values.yaml` has that key. */
export const orNull = (schema: { type?: string | string[] }): object => ({
  ...schema,
  type: [schema.type, 'null'].flat(),
});

export const BOOLEAN = { type: 'boolean' };
export const OBJECT = { type: 'object' };
