// What the bundles use of Node's own modules, and Node 20.0 lacks. Each says from which release Node 20 or 22 has it.
import crypto from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import tls from 'node:tls';
import util from 'node:util';

// Node 24 lets any number of requests wait on one AbortSignal. An older one warns of a leak at the eleventh.
setMaxListeners(0);

// 20.3
AbortSignal.any ??= (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort(signal.reason);
    else signal.addEventListener('abort', () => controller.abort(signal.reason), { signal: controller.signal });
  }
  return controller.signal;
};

// 20.12
crypto.hash ??= (algorithm, data, encoding = 'hex') => crypto.createHash(algorithm).update(data).digest(encoding);

// 20.12
util.styleText ??= (style, text) => {
  const [on, off] = util.inspect.colors[style];
  return `\x1b[${on}m${text}\x1b[${off}m`;
};

// 20.16
process.getBuiltinModule ??= (name) => createRequire(process.execPath)(name);

// 22.10
if (!('validToDate' in crypto.X509Certificate.prototype)) {
  for (const name of ['validFrom', 'validTo']) {
    Object.defineProperty(crypto.X509Certificate.prototype, `${name}Date`, {
      get() {
        return new Date(this[name]);
      },
    });
  }
}

const SYSTEM_ROOTS = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];
const readFirst = (files) =>
  files
    .filter((file) => file && existsSync(file))
    .slice(0, 1)
    .map((file) => readFileSync(file, 'utf8'));

// 22.15
tls.getCACertificates ??= (type) =>
  type === 'system'
    ? readFirst([process.env.SSL_CERT_FILE, ...SYSTEM_ROOTS])
    : [...tls.rootCertificates, ...readFirst([process.env.NODE_EXTRA_CA_CERTS])];
