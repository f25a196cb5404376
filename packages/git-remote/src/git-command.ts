import { isIP, isIPv6 } from 'node:net';
import { devNull } from 'node:os';
import { authority, type NetworkAddress } from './address.ts';
import { findGitHost, GITHUB } from './git-hosts.ts';
import type { Route } from './route.ts';

type Environment = Record<string, string | undefined>;

export interface GitCommand {
  args: string[];
  /** The whole environment: nothing else is inherited. */
  env: Environment;
}

const INHERITED = /^(?:PATH|GIT_EXEC_PATH|GIT_(?:PROXY_)?SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR))$/;
const PROXY_SETTING = /^(?:https|all|no)_proxy$/i;

// Ends a Git whose server was killed before it could; while the server lives, its own deadline comes first.
const ORPHAN_SECONDS = 30;

/** An `ls-remote` that knows none of the operator's Git settings or passwords, since a member chose the host. */
export function lsRemoteCommand({ address, token, pinned }: Route, ref: string): GitCommand {
  const command = (url: string, env: Environment, ...options: string[]) => ({
    args: ['ls-remote', '--heads', ...options, '--', url, ref],
    env: {
      ...inherit(INHERITED),
      LC_ALL: 'C',
      // Not left unset: curl would find the real home, and offer the passwords in its .netrc.
      HOME: devNull,
      GIT_DIR: devNull,
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TERMINAL_PROMPT: '0',
      GIT_ALLOW_PROTOCOL: address.protocol,
      ...env,
    },
  });

  switch (address.protocol) {
    case 'file':
      // Git does not hand its own settings to the process that opens the repository.
      return command(address.path, {}, "--upload-pack=git -c 'safe.directory=*' upload-pack");
    case 'ssh':
      return command(address.url, sshEnvironment(address, pinned));
    default:
      return command(
        `${address.protocol}://${authority('', address.host, address.port)}${address.path}`,
        httpEnvironment(address, token, pinned),
      );
  }
}

function httpEnvironment(address: NetworkAddress, token: string | null, pinned: string[]): Environment {
  const config: Record<string, string> = {
    'http.followRedirects': 'false',
    // Otherwise a host that asks for Kerberos is offered the operator's ticket.
    'http.emptyAuth': 'false',
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': `${ORPHAN_SECONDS}`,
  };
  if (token) config['http.extraHeader'] = `Authorization: Basic ${basicCredentials(address, token)}`;
  if (pinned.length > 0 && !isIP(address.host) && !address.host.startsWith('[')) {
    const port = address.port || (address.protocol === 'https' ? 443 : 80);
    config['http.curloptResolve'] = `${address.host}:${port}:${pinned.map((ip) => (isIPv6(ip) ? `[${ip}]` : ip))}`;
  }
  // Plain HTTP stays on the private network: a proxy would read the token.
  const env = address.protocol === 'https' ? inherit(PROXY_SETTING) : {};
  for (const [index, [key, value]] of Object.entries(config).entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return { ...env, GIT_CONFIG_COUNT: `${Object.keys(config).length}` };
}

/** A token that works with only one user name, such as a GitLab deploy token, can be given as `user:token`. */
function basicCredentials(address: NetworkAddress, token: string): string {
  const user = decodeURIComponent(address.user) || (findGitHost(address.host) ?? GITHUB).tokenUser;
  return Buffer.from(token.includes(':') ? token : `${user}:${token}`).toString('base64');
}

function sshEnvironment({ host, port }: NetworkAddress, pinned: string[]): Environment {
  const options = [
    'BatchMode=yes',
    'PreferredAuthentications=publickey',
    'ForwardAgent=no',
    'ControlMaster=no',
    'ClearAllForwardings=yes',
    'UpdateHostKeys=no',
    `ConnectTimeout=${ORPHAN_SECONDS}`,
    `ServerAliveInterval=${ORPHAN_SECONDS}`,
  ].map((option) => `-o ${option}`);
  // SSH takes one address, and a server is likelier to have a route to IPv4.
  const ip = pinned.find((candidate) => !isIPv6(candidate)) ?? pinned[0];
  if (ip) {
    const name = host.replace(/^\[|\]$/g, '');
    const knownAs = port && port !== '22' ? `[${name}]:${port}` : name;
    // No configuration file: a ProxyJump in it would lead to somewhere that was not checked.
    options.push(`-F ${devNull}`, `-o 'HostName=${ip}'`, `-o 'HostKeyAlias=${knownAs}'`);
  }
  return {
    ...inherit(/^(?:HOME|SSH_AUTH_SOCK)$/),
    GIT_SSH_VARIANT: 'ssh',
    GIT_SSH_COMMAND: `ssh ${options.join(' ')}`,
  };
}

function inherit(names: RegExp): Environment {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
}
