import type { TlsProfileSpec } from '@operators/apis';

export const PLUGIN_PORT = 9443;
export const PLUGIN_CERTS = '/var/serving-cert';

const PROTOCOLS = { VersionTLS10: 'TLSv1', VersionTLS11: 'TLSv1.1', VersionTLS12: 'TLSv1.2', VersionTLS13: 'TLSv1.3' };

/** Ciphers are users' text. Anything but a plain name could end the directive, or be a command to OpenSSL. */
const CIPHER_NAME = /^[A-Z0-9]+([-_][A-Z0-9]+)+$/;

/** The configuration of the server that hands the console its plugin. */
export function nginxConfig({ ciphers, minTLSVersion }: TlsProfileSpec): string {
  const protocols = Object.entries(PROTOCOLS).flatMap(([version, name]) => (version >= minTLSVersion ? [name] : []));
  const names = minTLSVersion === 'VersionTLS13' ? [] : ciphers.filter((cipher) => CIPHER_NAME.test(cipher));
  const chosen = names.length > 0 ? `\n    ssl_ciphers ${names.join(':')};` : '';
  return `error_log /dev/stdout info;
events {}
http {
  include /etc/nginx/mime.types;
  default_type application/octet-stream;
  access_log /dev/stdout;
  keepalive_timeout 65;

  server {
    listen ${PLUGIN_PORT} ssl;
    listen [::]:${PLUGIN_PORT} ssl;
    root /usr/share/nginx/html;
    add_header X-Content-Type-Options nosniff;

    ssl_certificate ${PLUGIN_CERTS}/tls.crt;
    ssl_certificate_key ${PLUGIN_CERTS}/tls.key;
    ssl_ecdh_curve SecP256r1MLKEM768:SecP384r1MLKEM1024:secp256r1:secp384r1;
    ssl_protocols ${protocols.join(' ')};${chosen}

    # These two keep their names from release to release, so a cached copy would be stale.
    location ~ ^/plugin-(manifest\\.json|entry\\.js)$ {
      add_header X-Content-Type-Options nosniff;
      add_header Cache-Control 'no-cache, no-store, must-revalidate, proxy-revalidate, max-age=0';
      add_header Pragma no-cache;
      add_header Expires 0;
    }
  }
}
`;
}
