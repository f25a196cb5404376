import { fileURLToPath } from 'node:url';
import { findGitHost, GITHUB } from './git-hosts.ts';
import { InvalidRepository } from './invalid-repository.ts';
import { INVISIBLE } from './pasted-text.ts';
import { hostedPath, withoutWebPage } from './repository-path.ts';
import { refuseSecret } from './secret-in-address.ts';

export type Address = FolderAddress | NetworkAddress;

export interface FolderAddress {
  protocol: 'file';
  path: string;
  url: string;
}

export interface NetworkAddress {
  protocol: 'https' | 'http' | 'ssh';
  user: string;
  /** In lower case. An IP address has its one standard spelling, and IPv6 its brackets. */
  host: string;
  /** Empty for the protocol's own. */
  port: string;
  path: string;
  url: string;
}

const NOT_AN_ADDRESS = 'Enter the repository as owner/name on GitHub, an HTTPS or SSH URL, or an absolute path.';
const OTHER_TRANSPORT = 'That way of reaching Git is not supported; use an HTTPS or SSH URL.';

const SSH_URL = /^(?:git\+)?ssh:\/\/(?:(?<user>[^/@]+)@)?(?<host>\[[^\]]+\]|[^/:]+)(?::(?<port>\d+))?(?<path>\/.*)$/i;
const SCP_STYLE = /^(?:(?<user>[^/@]+)@)?(?<host>\[[^\]]+\]|[^/:]+):(?<path>.*)$/;
const HOST = /^(?:\w[\w-]*(?:\.\w[\w-]*)*|\[[\da-f:]+\])$/;
// No `@[`: Git would take what follows it for the host, wherever in the address it stands.
const SSH_PATH = /^(?!\/?-)(?:[\p{L}\p{M}\p{N}_.~+=,()/-]|%20)+$/u;

/** Takes an address apart. `url` is put together from the checked parts, so that Git cannot read it another way. */
export function parseAddress(text: string): Address {
  refuseInvisible(text);
  if (text.startsWith('/')) return folder(text);
  if (/^file:\/\//i.test(text)) return fileUrl(text);
  if (/^[\w+.-]*::/.test(text)) throw new InvalidRepository(OTHER_TRANSPORT);
  refuseSecret(text);
  if (/^(?:git\+)?https?:\/\//i.test(text)) return web(text.replace(/^git\+/i, ''));
  if (/^(?:git\+)?ssh:\/\//i.test(text)) return ssh(SSH_URL.exec(text)?.groups, 'url');
  if (/^[^/]+:\/\//.test(text)) throw new InvalidRepository(OTHER_TRANSPORT);
  if (SCP_STYLE.test(text)) return scpStyle(text);
  if (/^\w[\w-]*\/[^/]+\/*$/.test(text)) return ssh({ user: 'git', host: GITHUB.domain, path: text }, 'scp');
  if (/^(?:[\w-]+\.)+[\w-]+\//.test(text)) return web(`https://${text}`);
  if (/^[.~]|^[\w-]+\//.test(text)) {
    throw new InvalidRepository('A relative path means nothing to other machines; give the whole path, from /.');
  }
  throw new InvalidRepository(NOT_AN_ADDRESS);
}

function folder(text: string): FolderAddress {
  if (/^\/+$/.test(text)) throw new InvalidRepository(NOT_AN_ADDRESS);
  // After a space the slash stays, or the space would later be trimmed from the folder's name.
  const path = text.replace(/(?<=[^\s/])\/+$/, '');
  return { protocol: 'file', path, url: path };
}

function fileUrl(text: string): FolderAddress {
  const { path } = folder(refuseInvisible(orInvalid(() => fileURLToPath(text))));
  return { protocol: 'file', path, url: `file://${path.replace(/[\s%#?\\]/g, encodeURIComponent)}` };
}

function web(text: string): NetworkAddress {
  const { protocol: scheme, username: user, hostname, port: typedPort, pathname } = orInvalid(() => new URL(text));
  const typedHost = checkedHost(hostname, user);
  const gitHost = findGitHost(typedHost);
  const protocol = scheme === 'http:' && !gitHost ? 'http' : 'https';
  const [host, port] = gitHost ? [gitHost.domain, ''] : [typedHost, typedPort];
  const typedPath = withoutWebPage(pathname.replace(/\/+/g, '/').replace(/\/$/, ''), gitHost);
  const path = gitHost ? `/${hostedPath(gitHost, typedPath)}` : typedPath;
  if (!path) throw new InvalidRepository('This address names a host but no repository; add its path.');
  refuseInvisible(orInvalid(() => decodeURIComponent(user + path)));
  return { protocol, user, host, port, path, url: `${protocol}://${authority(user, host, port)}${path}` };
}

function scpStyle(text: string): NetworkAddress {
  const address = ssh(SCP_STYLE.exec(text)?.groups, 'scp');
  // Git would try SSH for https:/host/name, C:/name and host:3000/name, which is never what was meant.
  if (/^(?:https?|ssh|file|[a-z]):|^[^@]+:\d+\//.test(address.url)) {
    throw new InvalidRepository('Begin this address with https://, ssh:// or file://.');
  }
  return address;
}

function ssh(parts: Record<string, string | undefined> | undefined, style: 'url' | 'scp'): NetworkAddress {
  const { user = '', host: typedHost = '', port = '', path: typedPath = '' } = parts ?? {};
  const host = checkedHost(typedHost, user);
  const gitHost = findGitHost(host);
  const root = style === 'url' ? '/' : '';
  const path = gitHost ? root + hostedPath(gitHost, typedPath) : typedPath.replace(/\/+$/, '');
  const portFits = port === '' || (/^[1-9]/.test(port) && Number(port) <= 65_535);
  if (!/^[\w.-]*$/.test(user) || !portFits || !SSH_PATH.test(path)) throw new InvalidRepository(NOT_AN_ADDRESS);
  const url = style === 'url' ? `ssh://${authority(user, host, port)}${path}` : `${authority(user, host, '')}:${path}`;
  return { protocol: 'ssh', user, host, port, path, url };
}

function checkedHost(text: string, user: string): string {
  if (text.startsWith('-') || user.startsWith('-')) {
    throw new InvalidRepository('A host or user name cannot begin with a dash; check the address.');
  }
  if (/[\s@\\?#%]/.test(text)) throw new InvalidRepository(NOT_AN_ADDRESS);
  // The URL parser turns 0x7f.1 and 2130706433 into 127.0.0.1, as the system's resolver would.
  const host = orInvalid(() => new URL(`http://${text}`)).hostname.replace(/\.$/, '');
  if (!HOST.test(host)) throw new InvalidRepository(NOT_AN_ADDRESS);
  return host;
}

export function authority(user: string, host: string, port: string): string {
  return `${user && `${user}@`}${host}${port && `:${port}`}`;
}

function refuseInvisible(text: string): string {
  if (!INVISIBLE.test(text)) return text;
  throw new InvalidRepository('The address holds a line break or an invisible character; type it again.');
}

// The original error is dropped on purpose: it quotes its input.
function orInvalid<T>(parse: () => T): T {
  try {
    return parse();
  } catch {
    throw new InvalidRepository(NOT_AN_ADDRESS);
  }
}
