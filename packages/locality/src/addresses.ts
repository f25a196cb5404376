import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

/** The IP addresses of a host name. */
export type Resolver = (name: string) => Promise<string[]>;

const systemResolver: Resolver = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
const PRIVATE_NAME = /^[^.]+$|\.(?:localhost|local|internal|lan|home|corp|home\.arpa)$/;

/** Empty when the name does not resolve. */
export async function addressesOf(host: string, resolve = systemResolver): Promise<string[]> {
  if (ipaddr.isValid(unbracketed(host))) return [unbracketed(host)];
  // curl never asks DNS about these names, so DNS has no say here either.
  if (/(?:^|\.)localhost\.?$/.test(host)) return ['127.0.0.1', '::1'];
  return resolve(host).catch(() => []);
}

export function isPublic(ip: string): boolean {
  const address = ipaddr.process(ip);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  // On a network with only IPv6, every IPv4 host resolves into this range.
  if (address.match(NAT64)) return isPublic(address.toByteArray().slice(12).join('.'));
  return address.range() === 'unicast' && address.match(GLOBAL_UNICAST);
}

export function isLoopback(ip: string): boolean {
  return ipaddr.process(ip).range() === 'loopback';
}

/** What can be told without DNS: an address that is not public, or a name that public DNS does not serve. */
export function looksPrivate(host: string): boolean {
  return ipaddr.isValid(unbracketed(host)) ? !isPublic(unbracketed(host)) : PRIVATE_NAME.test(host);
}

function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}
