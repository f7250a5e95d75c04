import { hash } from 'node:crypto';
import type { StringMap } from '@operators/core';
import { PREFIX } from '../../names.ts';

/** Go's `%q`, for the printable text that is hashed here. */
const quoted = (text: string): string => JSON.stringify(text);

/**
 * The value of a pod annotation that restarts the pods when `content` changes. It is the Go operator's value, so that
 * a takeover restarts no more than it must.
 */
export function rolloutHash(content: string | StringMap): string {
  if (typeof content === 'string') return hash('sha1', quoted(content));
  const entries = Object.entries(content).sort(([a], [b]) => (a < b ? -1 : 1));
  return hash('sha1', `map[${entries.map((entry) => entry.map(quoted).join(':')).join(' ')}]`);
}

export function hashKey(name: string, namespace?: string): string {
  return `${namespace === undefined ? '' : `${namespace}.`}hash.${PREFIX}/${name}`;
}
