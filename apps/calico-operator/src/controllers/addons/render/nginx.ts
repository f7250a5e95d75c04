export const BACKEND_PORT = 3002;

/** The files that the page is served with. With them, the backend is reached by HTTPS too. */
interface Tls {
  certificate: string;
  key: string;
}

export const pagePort = (tls: Tls | undefined): number => (tls ? 8443 : 8081);

const PAGES = '/usr/share/nginx/html';

/** Flows reach the browser over one response that never ends, so nothing on its way may buffer it or time out. */
const STREAMING = [
  'proxy_http_version 1.1',
  'proxy_set_header Connection ""',
  ...['proxy_buffering', 'proxy_request_buffering', 'proxy_cache'].map((name) => `${name} off`),
  ...['proxy_connect', 'proxy_read', 'proxy_send', 'send', 'keepalive'].map((name) => `${name}_timeout 1d`),
];

const locationsOf = (scheme: string): Record<string, string[]> => ({
  // The page routes in the browser, so any other path is the page.
  '/': ['index index.html', 'try_files $uri $uri/ /index.html'],
  '/config/config.json': ['root /etc', 'default_type application/json'],
  '/whisker-backend/': [
    'rewrite ^/whisker-backend/(.*)$ /$1 break',
    `proxy_pass ${scheme}://localhost:${BACKEND_PORT}`,
    ...STREAMING,
  ],
});

const directives = (list: readonly string[]): string[] => list.map((directive) => `${directive};`);
const block = (head: string, lines: readonly string[]): string[] => [
  `${head} {`,
  ...lines.map((line) => `  ${line}`),
  '}',
];

/** nginx does not start if it is told to listen on IPv6 where the kernel has none. */
export function nginxConfig({ ipv6, tls }: { ipv6: boolean; tls: Tls | undefined }): string {
  const port = `${pagePort(tls)}${tls ? ' ssl' : ''}`;
  const server = [
    `listen 0.0.0.0:${port}`,
    ...(ipv6 ? [`listen [::]:${port} ipv6only=on`] : []),
    ...(tls
      ? [`ssl_certificate ${tls.certificate}`, `ssl_certificate_key ${tls.key}`, 'ssl_protocols TLSv1.2 TLSv1.3']
      : []),
    `root ${PAGES}`,
    'server_tokens off',
    'add_header Cache-Control "private, no-cache, must-revalidate" always',
    'add_header Strict-Transport-Security "max-age=31536000; includeSubDomains" always',
    'add_header X-Frame-Options sameorigin',
    'error_page 404 =200 /index.html',
  ];
  const locations = Object.entries(locationsOf(tls ? 'https' : 'http')).flatMap(([path, list]) =>
    block(`location ${path}`, directives(list)),
  );
  return `${block('server', [...directives(server), ...locations]).join('\n')}\n`;
}
