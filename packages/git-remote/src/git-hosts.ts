export interface GitHost {
  domain: string;
  /** Other names that the same repositories are reached by over SSH. */
  sshAliases: string[];
  /** Whether a repository's path may be deeper than owner/name. */
  hasSubgroups: boolean;
  /** The user name that goes with an access token. */
  tokenUser: string;
  commitPage(sha: string): string;
  /** Where it is not the commit's own page that lists them. */
  checksPage?(sha: string): string;
  comparePage(fromSha: string, toSha: string): string;
}

export const GITHUB: GitHost = {
  domain: 'github.com',
  sshAliases: ['ssh.github.com'],
  hasSubgroups: false,
  tokenUser: 'x-access-token',
  commitPage: (sha) => `commit/${sha}`,
  checksPage: (sha) => `commit/${sha}/checks`,
  comparePage: (from, to) => `compare/${from}...${to}`,
};

const GIT_HOSTS: GitHost[] = [
  GITHUB,
  {
    domain: 'gitlab.com',
    sshAliases: ['altssh.gitlab.com'],
    hasSubgroups: true,
    tokenUser: 'oauth2',
    commitPage: (sha) => `-/commit/${sha}`,
    checksPage: (sha) => `-/commit/${sha}/pipelines`,
    comparePage: (from, to) => `-/compare/${from}...${to}`,
  },
  {
    domain: 'bitbucket.org',
    sshAliases: ['altssh.bitbucket.org'],
    hasSubgroups: false,
    tokenUser: 'x-token-auth',
    commitPage: (sha) => `commits/${sha}`,
    // The newer commit comes first, and a carriage return parts the two.
    comparePage: (from, to) => `branches/compare/${to}%0D${from}`,
  },
  {
    domain: 'codeberg.org',
    sshAliases: [],
    hasSubgroups: false,
    tokenUser: 'oauth2',
    commitPage: (sha) => `commit/${sha}`,
    comparePage: (from, to) => `compare/${from}...${to}`,
  },
];

export function findGitHost(host: string): GitHost | undefined {
  return GIT_HOSTS.find(({ domain, sshAliases }) => [domain, `www.${domain}`, ...sshAliases].includes(host));
}
