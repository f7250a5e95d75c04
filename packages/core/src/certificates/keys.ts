import { generateKeyPair, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';

const generate = async (): Promise<KeyObject> =>
  (await promisify(generateKeyPair)('rsa', { modulusLength: 2048 })).privateKey;

const spare: Promise<KeyObject>[] = [];

/** A private key that has never been used. It is made on the thread pool, so watches and the lease go on meanwhile. */
export function newKey(): Promise<KeyObject> {
  return spare.shift() ?? generate();
}

/** Makes keys ahead of an install, one at a time. Finding primes is otherwise most of its time. */
export function prepareKeys(count: number): void {
  while (spare.length < count) spare.push((spare.at(-1) ?? Promise.resolve()).then(generate));
}
