import ipaddr from 'ipaddr.js';

const IPV4 = /^(?:::ffff:)?(\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?$/;

/** Some proxies add the caller's port, and a socket that listens on both families spells IPv4 as IPv6. */
export function addressOf(ip = ''): string {
  const bare = IPV4.exec(ip)?.[1] ?? ip.replace(/^\[(.+)\](:\d+)?$/, '$1');
  return bare.replace(/%.*/, '');
}

/**
 * What a caller's limits are counted under. An IPv6 subscriber has a whole /64 to choose addresses from, and may well
 * have a /48, so that is what to count by where a few networks would be enough to crowd others out.
 */
export function networkOf(ip = '', prefix: 64 | 48 = 64): string {
  const ipv4 = IPV4.exec(ip)?.[1];
  if (ipv4) return ipv4;
  try {
    const address = ipaddr.IPv6.parse(addressOf(ip));
    if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
    return `${new ipaddr.IPv6(address.parts.fill(0, prefix / 16))}/${prefix}`;
  } catch {
    return 'unknown';
  }
}
