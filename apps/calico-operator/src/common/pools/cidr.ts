import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Family = 4 | 6;

/** A range of addresses. Two that are equal by value have the same `text`. */
export interface Cidr {
  family: Family;
  bits: number;
  /** The first address. */
  address: ipaddr.IPv4 | ipaddr.IPv6;
  /** In its shortest form, without host bits. */
  text: string;
}

/** `undefined` unless the text is an address and a prefix length, as Calico would read them. */
export function parseCidr(text: string | undefined): Cidr | undefined {
  // The library also takes octal and shortened IPv4 forms, and zones, which Calico refuses.
  const [, host = '', length = ''] = /^([^/%]+)\/(0|[1-9]\d{0,2})$/.exec(text ?? '') ?? [];
  const family = isIP(host);
  const bits = Number(length);
  if ((family !== 4 && family !== 6) || bits > (family === 4 ? 32 : 128)) return undefined;
  const address = (family === 4 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(`${host}/${bits}`);
  return { family, bits, address, text: `${address.toString()}/${bits}` };
}

export function contains(outer: Cidr, inner: Cidr): boolean {
  return outer.family === inner.family && outer.bits <= inner.bits && inner.address.match(outer.address, outer.bits);
}

export function holdsAddress(range: Cidr, address: string): boolean {
  const host = parseCidr(`${address}/${range.family === 4 ? 32 : 128}`);
  return host !== undefined && contains(range, host);
}

export function overlaps(a: Cidr, b: Cidr): boolean {
  return contains(a, b) || contains(b, a);
}

/** An object name that no other range has. */
export function nameOf({ address, bits }: Cidr): string {
  const full =
    address instanceof ipaddr.IPv6
      ? address.parts.map((part) => part.toString(16).padStart(4, '0')).join('.')
      : address.toString();
  return `${full}-${bits}`;
}
