/** Kubernetes' CEL functions for IP addresses and ranges. */
import { isIP } from 'node:net';
import { type Environment, EvaluationError } from '@marcbachmann/cel-js';
import ipaddr from 'ipaddr.js';
import { isCidr } from './keywords.ts';

/** CEL is stricter than the formats are: it takes no zone, no leading zero and no IPv4 address mapped into IPv6. */
function isAddress(text: string): boolean {
  if (isIP(text) !== 6) return isIP(text) === 4;
  return !text.includes('%') && !(/ffff/i.test(text) && ipaddr.IPv6.parse(text).isIPv4MappedAddress());
}

const isRange = (text: string): boolean => isCidr(text) && !/\/0\d/.test(text) && isAddress(text.replace(/\/.*/, ''));

class Address {
  readonly value: ipaddr.IPv4 | ipaddr.IPv6;

  constructor(text: string) {
    if (!isAddress(text)) throw new EvaluationError(`${text} is not an IP address`);
    this.value = ipaddr.parse(text);
  }

  equals(other: Address): boolean {
    return this.value.toString() === other.value.toString();
  }
}

class Range {
  readonly address: Address;
  readonly bits: number;

  constructor(text: string) {
    if (!isRange(text)) throw new EvaluationError(`${text} is not a CIDR`);
    const [address = '', bits] = text.split('/');
    this.address = new Address(address);
    this.bits = Number(bits);
  }

  masked(): Range {
    const { value } = this.address;
    const family = value.kind() === 'ipv4' ? ipaddr.IPv4 : ipaddr.IPv6;
    return new Range(`${family.networkAddressFromCIDR(`${value.toString()}/${this.bits}`).toString()}/${this.bits}`);
  }

  holds({ value }: Address): boolean {
    return value.kind() === this.address.value.kind() && value.match(this.address.value, this.bits);
  }

  covers({ address, bits }: Range): boolean {
    return this.bits <= bits && this.holds(address);
  }
}

export function withAddresses(environment: Environment): Environment {
  return environment
    .registerType('IP', Address)
    .registerType('CIDR', Range)
    .registerFunction('isIP(string): bool', isAddress)
    .registerFunction('isCIDR(string): bool', isRange)
    .registerFunction('ip(string): IP', (text: string) => new Address(text))
    .registerFunction('cidr(string): CIDR', (text: string) => new Range(text))
    .registerFunction('IP.family(): int', ({ value }: Address) => (value.kind() === 'ipv4' ? 4n : 6n))
    .registerFunction('CIDR.ip(): IP', ({ address }: Range) => address)
    .registerFunction('CIDR.prefixLength(): int', ({ bits }: Range) => BigInt(bits))
    .registerFunction('CIDR.masked(): CIDR', (range: Range) => range.masked())
    .registerFunction('CIDR.containsIP(IP): bool', (range: Range, address: Address) => range.holds(address))
    .registerFunction('CIDR.containsIP(string): bool', (range: Range, text: string) => range.holds(new Address(text)))
    .registerFunction('CIDR.containsCIDR(CIDR): bool', (range: Range, other: Range) => range.covers(other))
    .registerFunction('CIDR.containsCIDR(string): bool', (range: Range, text: string) => range.covers(new Range(text)))
    .registerOperator('IP == IP', (a: Address, b: Address) => a.equals(b))
    .registerOperator('CIDR == CIDR', (a: Range, b: Range) => a.bits === b.bits && a.address.equals(b.address));
}
