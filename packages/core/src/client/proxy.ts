import { BlockList, isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { UsageError } from '../errors.ts';
import { basicAuthorization } from './credentials.ts';
import type { Environment } from './types.ts';

const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'https:': 443, 'socks5:': 1080, 'socks5h:': 1080 };

/** The host, without the brackets of an IPv6 address, and the port. */
export function addressOf(url: URL): { host: string; port: number } {
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || DEFAULT_PORTS[url.protocol]) };
}

/** The error names `source` and never quotes the URL, which may hold a password. */
export function checkProxyUrl(url: string, source: string): string {
  const parsed = URL.parse(url);
  if (parsed?.hostname && parsed.protocol in DEFAULT_PORTS) return url;
  throw new UsageError(`${source}: not an http, https or socks5 URL`);
}

function inNetwork(host: string, network: string): boolean {
  const [address = '', bits] = network.split('/');
  const version = isIP(address);
  if (version === 0 || version !== isIP(host)) return false;
  const [family, longest] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  if (bits !== undefined && !(/^\d+$/.test(bits) && Number(bits) <= longest)) return false;
  const list = new BlockList();
  list.addSubnet(address, Number(bits ?? longest), family);
  return list.check(host, family);
}

/** Whether one entry of `NO_PROXY` covers the server. */
function exempts(entry: string, server: URL): boolean {
  const { host, port } = addressOf(server);
  if (entry === '*' || inNetwork(host, entry)) return true;
  const [, name = entry, onlyPort] = /^\[?(.+?)\]?:(\d+)$/.exec(isIP(entry) ? '' : entry) ?? [];
  if (name === '' || (onlyPort !== undefined && Number(onlyPort) !== port)) return false;
  if (isIP(host)) return inNetwork(host, name);
  const domain = name.replace(/^\*\./, '.');
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

/**
 * The proxy that Go would choose for this server. Node's own rules and `proxy-from-env` know no CIDRs in `NO_PROXY`,
 * which is how clusters exempt their service network.
 */
export function proxyFromEnvironment(server: URL, env: Environment): string | undefined {
  const spelling = (name: string): string => (env[name] ? name : name.toLowerCase());
  const variable = spelling(server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY');
  const proxy = env[variable];
  if (!proxy) return undefined;
  const entries = ['127.0.0.0/8', '::1', ...(env[spelling('NO_PROXY')] ?? '').toLowerCase().split(',')];
  if (server.hostname === 'localhost' || entries.some((entry) => exempts(entry.trim(), server))) return undefined;
  return checkProxyUrl(proxy.includes('://') ? proxy : `http://${proxy}`, variable);
}

export function proxyLogin({ username, password }: URL): { userId: string; password: string } | undefined {
  if (username === '' && password === '') return undefined;
  return { userId: unescape(username), password: unescape(password) };
}

export function proxyHeaders(proxy: URL): Record<string, string> {
  const login = proxyLogin(proxy);
  return login ? { 'proxy-authorization': basicAuthorization(login.userId, login.password) } : {};
}
