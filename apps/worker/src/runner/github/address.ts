import { Problem } from '../../problem.ts';
import type { PullRequestConfig } from '../config/schema.ts';

export interface Address {
  /** With no slash at the end. */
  rest: string;
  graphql: string;
  /** As `gh` knows it. */
  host: string;
  /** owner/name */
  repository: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** No error quotes the repository's address, which may hold a password. */
export function findAddress(config: PullRequestConfig, repositoryUrl: string): Address {
  const remote = parseRemote(repositoryUrl.trim());
  const api = URL.parse(config.api_url ?? (remote ? apiOf(remote) : ''));
  const repository = config.repository ?? /^\/*([\w.-]+\/[\w.-]+?)(\.git)?\/*$/.exec(remote?.pathname ?? '')?.[1];
  if (!api || !repository || /(^|\/)\.\.?(\/|$)/.test(repository)) {
    throw new Problem(
      "The repository's address is not that of a GitHub repository. " +
        'Under [pull_request], set repository = "owner/name" and api_url = "https://api.github.com".',
    );
  }
  if (api.protocol !== 'https:' && !LOOPBACK.test(api.hostname)) {
    throw new Problem(
      `${api.origin} is plain HTTP, which would expose the GitHub token. Under [pull_request], set an https api_url.`,
    );
  }
  const rest = api.origin + api.pathname.replace(/\/+$/, '');
  return {
    rest,
    graphql: `${rest.replace(/\/v3$/, '')}/graphql`,
    host: api.host.replace(/^api\.(?=github\.com$|[^.]+\.ghe\.com$)/, ''),
    repository,
  };
}

/** Git also takes `user@host:path` for SSH. */
function parseRemote(address: string): URL | undefined {
  const url = URL.parse(address.includes('://') ? address : address.replace(/^([^/:]+):/, 'ssh://$1/'));
  return url?.hostname ? url : undefined;
}

function apiOf(remote: URL): string {
  const hostname = remote.hostname.toLowerCase();
  if (/^((www|ssh)\.)?github\.com$/.test(hostname)) return 'https://api.github.com';
  if (/^[^.]+\.ghe\.com$/.test(hostname)) return `https://api.${hostname}`;
  // The port of an SSH address says nothing of the API's.
  return `${/^https?:$/.test(remote.protocol) ? remote.origin : `https://${hostname}`}/api/v3`;
}
