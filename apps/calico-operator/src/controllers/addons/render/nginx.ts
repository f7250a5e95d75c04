export const PAGE_PORT = 8081;
export const BACKEND_PORT = 3002;

const PAGES = '/usr/share/nginx/html';

/** Flows reach the browser over one response that never ends, so nothing on its way may buffer it or time out. */
const STREAMING = [
  'proxy_http_version 1.1',
  'proxy_set_header Connection ""',
  ...['proxy_buffering', 'proxy_request_buffering', 'proxy_cache'].map((name) => `${name} off`),
  ...['proxy_connect', 'proxy_read', 'proxy_send', 'send', 'keepalive'].map((name) => `${name}_timeout 1d`),
];

const LOCATIONS: Record<string, string[]> = {
  // The page routes in the browser, so any other path is the page.
  '/': ['index index.html', 'try_files $uri $uri/ /index.html'],
  '/config/config.json': ['root /etc', 'default_type application/json'],
  '/whisker-backend/': [
    'rewrite ^/whisker-backend/(.*)$ /$1 break',
    `proxy_pass http://localhost:${BACKEND_PORT}`,
    ...STREAMING,
  ],
};

const directives = (list: readonly string[]): string[] => list.map((directive) => `${directive};`);
const block = (head: string, lines: readonly string[]): string[] => [
  `${head} {`,
  ...lines.map((line) => `  ${line}`),
  '}',
];

/** nginx does not start if it is told to listen on IPv6 where the kernel has none. */
export function nginxConfig({ ipv6 }: { ipv6: boolean }): string {
  const server = [
    `listen 0.0.0.0:${PAGE_PORT}`,
    ...(ipv6 ? [`listen [::]:${PAGE_PORT} ipv6only=on`] : []),
    `root ${PAGES}`,
    'server_tokens off',
    'add_header Cache-Control "private, no-cache, must-revalidate" always',
    'add_header Strict-Transport-Security "max-age=31536000; includeSubDomains" always',
    'add_header X-Frame-Options sameorigin',
    'error_page 404 =200 /index.html',
  ];
  const locations = Object.entries(LOCATIONS).flatMap(([path, list]) => block(`location ${path}`, directives(list)));
  return `${block('server', [...directives(server), ...locations]).join('\n')}\n`;
}
