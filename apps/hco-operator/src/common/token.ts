import { createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { localHost } from '@operators/core';

const encode = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');
const UNSIGNED = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode({})}`;
const SIGNED = /^[\w-]+\.[\w-]+\.[\w-]{43}$/;

const sign = (key: Buffer | string): string =>
  `${UNSIGNED}.${createHmac('sha256', key).update(UNSIGNED).digest('base64url')}`;

/** The token that Prometheus presents for `/metrics`: a JWT without claims, signed with the service account's token. */
export class BearerToken {
  #token: string | undefined;

  constructor(keyFile: string) {
    const key = localHost.readFile(keyFile);
    this.#token = key ? sign(key) : undefined;
  }

  /** The token to publish. Outside a pod there is no key, and the one that was published before is as good as a new one. */
  publish(published: string | undefined): string {
    return (this.#token ??= published !== undefined && SIGNED.test(published) ? published : sign(randomBytes(32)));
  }

  accepts(token: string): boolean {
    return (
      this.#token !== undefined &&
      timingSafeEqual(hash('sha256', token, 'buffer'), hash('sha256', this.#token, 'buffer'))
    );
  }
}
