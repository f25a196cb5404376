import { parseAddress } from './address.ts';
import { findGitHost, type GitHost } from './git-hosts.ts';
import { InvalidRepository } from './invalid-repository.ts';

/** The commit's page on GitHub, GitLab, Bitbucket or Codeberg; null on any other host. */
export function commitUrl(url: string, sha: string): string | null {
  return pageUrl(url, (host) => host.commitPage(encodeURIComponent(sha)));
}

/** Where those hosts show their own checks of the commit. */
export function checksUrl(url: string, sha: string): string | null {
  return pageUrl(url, (host) => (host.checksPage ?? host.commitPage)(encodeURIComponent(sha)));
}

/** The page that shows what `toSha` adds to `fromSha`, on the same hosts. */
export function compareUrl(url: string, fromSha: string, toSha: string): string | null {
  return pageUrl(url, (host) => host.comparePage(encodeURIComponent(fromSha), encodeURIComponent(toSha)));
}

function pageUrl(url: string, page: (host: GitHost) => string): string | null {
  try {
    const address = parseAddress(url);
    const host = address.protocol !== 'file' && findGitHost(address.host);
    return host ? `https://${host.domain}/${address.path.replace(/^\/|\.git$/g, '')}/${page(host)}` : null;
  } catch (error) {
    if (error instanceof InvalidRepository) return null;
    throw error;
  }
}
