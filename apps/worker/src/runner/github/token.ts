import { execa } from 'execa';
import { Problem } from '../../problem.ts';
import type { PullRequestConfig } from '../config/schema.ts';
import type { Address } from './address.ts';

/** `gh` would print these for hosts that it has never logged in to. */
const NO_TOKENS = { GH_TOKEN: '', GITHUB_TOKEN: '', GH_ENTERPRISE_TOKEN: '', GITHUB_ENTERPRISE_TOKEN: '' };

/**
 * The repository's address may come from the server, which must not be able to choose where a token goes.
 * So any host but github.com gets a token only if the config names that host, or `gh` is logged in to it.
 */
export async function findToken(config: PullRequestConfig, { host, rest }: Address): Promise<string> {
  const given = config.token || process.env.GH_TOKEN?.trim() || process.env.GITHUB_TOKEN?.trim();
  const token = (config.api_url || host === 'github.com' ? given : undefined) || (await loginOfGh(host));
  if (!token) {
    throw new Problem(
      given
        ? `The GitHub token is not sent to ${host} until the runner's config names it. ` +
            `If that is your GitHub, set api_url = "${rest}" under [pull_request].`
        : `There is no GitHub token for ${host}. Run "gh auth login", set GH_TOKEN, or set token under [pull_request].`,
    );
  }
  // fetch would quote it in its own complaint.
  if (!/^[!-~]+$/.test(token)) throw new Problem('The GitHub token holds a space or a stray character. Copy it again.');
  return token;
}

async function loginOfGh(host: string): Promise<string | undefined> {
  const { failed, stdout } = await execa('gh', ['auth', 'token', `--hostname=${host}`], {
    env: NO_TOKENS,
    stdin: 'ignore',
    timeout: 10_000,
    reject: false,
  });
  return failed ? undefined : stdout.trim();
}
