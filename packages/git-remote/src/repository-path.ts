import type { GitHost } from './git-hosts.ts';
import { InvalidRepository } from './invalid-repository.ts';

const HOSTED_SEGMENT = /^(?!-|\.*$)[\w.-]+$/;

// The first group of each is the repository; the rest is a page of its web interface.
const WEB_PAGES = [
  /^(.+?)\/-(?:\/|$)/, // GitLab
  /^(.*?\/_git\/[^/]+)\//, // Azure DevOps
  /^(\/[^/]+\/[^/]+)\/(?:tree|blob|src\/(?:branch|tag|commit))\/.+(?<!\.git)$/, // GitHub Enterprise, Gitea, Forgejo
];

/** The repository's part of a path that was copied from a browser. */
export function withoutWebPage(path: string, gitHost: GitHost | undefined): string {
  if (gitHost && !gitHost.hasSubgroups) return path.split('/', 3).join('/');
  return WEB_PAGES.reduce((rest, page) => page.exec(rest)?.[1] ?? rest, path);
}

/** `owner/name.git`. Only a well-known host is given the suffix: on others, `name` and `name.git` may differ. */
export function hostedPath(gitHost: GitHost, path: string): string {
  const segments = path.replace(/^\/|(?:\.git)?\/*$/g, '').split('/');
  const depthFits = gitHost.hasSubgroups ? segments.length >= 2 : segments.length === 2;
  if (!depthFits || !segments.every((segment) => HOSTED_SEGMENT.test(segment))) {
    throw new InvalidRepository(`A repository on ${gitHost.domain} is named owner/name; copy it from its page.`);
  }
  return `${segments.join('/')}.git`;
}
