import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, vi } from 'vitest';
import { findAddress } from '../../../../apps/worker/src/runner/github/address.ts';
import { connectGitHub } from '../../../../apps/worker/src/runner/github/connect.ts';
import { startMock } from '../machine/mock-server.ts';
import { test } from './github-fixtures.ts';
import { APP_TOKEN, TOKEN } from './github-server.ts';

describe('the address', () => {
  const DOT_COM = ['https://api.github.com', 'https://api.github.com/graphql', 'github.com'];
  const TENANT = ['https://api.acme.ghe.com', 'https://api.acme.ghe.com/graphql', 'acme.ghe.com'];
  const own = (host) => [`https://${host}/api/v3`, `https://${host}/api/graphql`, host];

  test.for([
    ['https://github.com/acme/shop.js', DOT_COM],
    [' https://me:secret@www.GitHub.com/acme/shop.js.git/\n', DOT_COM],
    ['git@github.com:acme/shop.js.git', DOT_COM],
    ['git@GitHub.com:/acme/shop.js', DOT_COM],
    ['ssh://git@ssh.github.com:443/acme/shop.js.git', DOT_COM],
    ['acme@acme.ghe.com:acme/shop.js.git', TENANT],
    ['https://git.example:8443/acme/shop.js.git', own('git.example:8443')],
    ['ssh://git@git.example:2222/acme/shop.js.git', own('git.example')],
    ['https://github.com.example/acme/shop.js', own('github.com.example')],
  ])('follows from %j', ([url, [rest, graphql, host]]) => {
    expect(findAddress({}, url)).toEqual({ rest, graphql, host, repository: 'acme/shop.js' });
  });

  test('is the configured one, whatever the repository is called', () => {
    const config = { api_url: 'https://api.github.com/', repository: 'acme/shop' };
    expect(findAddress(config, '/srv/mirror.git')).toMatchObject({ rest: DOT_COM[0], repository: 'acme/shop' });
  });

  test.for(['/srv/shop.git', 'file:///srv/shop.git', 'https://me:secret@git.example/a/b/c.git', ''])(
    'cannot be found in %j, which is not quoted',
    (url) => {
      expect(() => findAddress({}, url)).toThrow(
        /^The repository's address is not that of a GitHub repository\. Under/,
      );
    },
  );

  test('is never plain HTTP to another machine', () => {
    expect(() => findAddress({}, 'http://git.example/acme/shop')).toThrow('plain HTTP');
    expect(() => findAddress({ api_url: 'http://git.example' }, 'git@github.com:acme/shop')).toThrow('plain HTTP');
  });
});

describe('the token', () => {
  const tokenFor = async (host, config = {}) => (await connectGitHub(config, `git@${host}:acme/shop.git`)).token;

  // As the real one does, this `gh` prefers a token in its environment to its own login.
  beforeEach(({ folder }) => {
    const script = `#!/bin/sh
      [ -n "$GH_TOKEN$GH_ENTERPRISE_TOKEN" ] && exec echo "$GH_TOKEN$GH_ENTERPRISE_TOKEN"
      case "$*" in "auth token --hostname=github.com" | *=known.example) echo from-gh ;; *) exit 1 ;; esac`;
    writeFileSync(join(folder, 'gh'), script, { mode: 0o755 });
    vi.stubEnv('PATH', `${folder}:${process.env.PATH}`).stubEnv('GH_TOKEN', '').stubEnv('GITHUB_TOKEN', '');
  });
  afterEach(() => vi.unstubAllEnvs());

  test('comes from the config, GH_TOKEN, GITHUB_TOKEN or gh, in that order', async () => {
    expect(await tokenFor('github.com')).toBe('from-gh');
    vi.stubEnv('GITHUB_TOKEN', 'second\n');
    expect(await tokenFor('github.com')).toBe('second');
    vi.stubEnv('GH_TOKEN', 'first');
    expect(await tokenFor('github.com')).toBe('first');
    expect(await tokenFor('github.com', { token: 'configured' })).toBe('configured');
  });

  test("is not for a host that only the repository's address names", async () => {
    vi.stubEnv('GH_TOKEN', 'first').stubEnv('GH_ENTERPRISE_TOKEN', 'enterprise');
    await expect(tokenFor('git.example')).rejects.toThrow('set api_url = "https://git.example/api/v3"');
    await expect(tokenFor('other.ghe.com', { token: 'configured' })).rejects.toThrow('is not sent to other.ghe.com');
    expect(await tokenFor('known.example')).toBe('from-gh');
    expect(await tokenFor('git.example', { api_url: 'https://git.example/api/v3' })).toBe('first');
  });

  test('is asked for when there is none, and not quoted when it is malformed', async () => {
    await expect(tokenFor('git.example')).rejects.toThrow('Run "gh auth login"');
    await expect(tokenFor('github.com', { token: 'ghp_cut\nin_two' })).rejects.toThrow(
      /^(?!.*ghp_cut).*Copy it again/s,
    );
  });
});

describe('the check', () => {
  const check = async (config, base) => (await connectGitHub(config, '')).check(base);

  test('passes, also for a repository that was renamed', async ({ github }) => {
    await (await connectGitHub({ ...github.config, repository: undefined }, `${github.url}/acme/shop.git`)).check(
      'main',
    );
    await check({ ...github.config, repository: 'acme/store' });
    expect(github.requests.map((request) => request.operation).slice(-2)).toEqual(['moved', 'repos/get']);
  });

  test.for([
    [{ token: 'expired' }, {}, 'give the runner a new one'],
    [{ repository: 'acme/other' }, {}, 'Check that acme/other'],
    [{}, { mayPush: false }, 'may not push to acme/shop'],
    [{}, { archived: true }, 'is archived'],
    [{}, { mergeCommits: false }, 'Allow merge commits'],
    [{}, { ruleset: true, moreRules: [{ type: 'merge_queue' }] }, 'has a merge queue'],
  ])('says what to do about %j %j', async ([config, settings, advice], { github }) => {
    Object.assign(github.settings, settings);
    await expect(check({ ...github.config, ...config }, 'main')).rejects.toThrow(advice);
  });

  test("passes for an app's token, which has none of a user's permissions", async ({ github }) => {
    const withoutPush = async (answer) => ({ json: { ...(await answer()).json, permissions: { push: false } } });
    github.once('repos/get', withoutPush);
    await check({ ...github.config, token: APP_TOKEN });
    github.once('repos/get', withoutPush);
    await expect(check(github.config)).rejects.toThrow('may not push');
  });

  test('follows neither a redirect nor a next page to another origin', async ({ github }) => {
    const other = await startMock();
    onTestFinished(() => other.close());
    github.once('repos/get', () => ({ status: 301, headers: { location: other.url } }));
    await expect(check(github.config)).rejects.toThrow('points to another host');
    github.once('repos/get-branch-rules', () => ({ json: [], headers: { link: `<${other.url}>; rel="next"` } }));
    await expect(check(github.config, 'main')).rejects.toThrow('points to another host');
    expect(other.requests).toEqual([]);
  });

  test('tells something else from GitHub, and never repeats the token', async ({ github }) => {
    github.once('repos/get', () => ({ json: 'Welcome' }));
    await expect(check(github.config)).rejects.toThrow('Check api_url');
    github.once('repos/get', () => ({ status: 400, json: { message: `Odd header: Bearer ${TOKEN}` } }));
    await expect(check(github.config)).rejects.toThrow('Odd header: Bearer ***');
  });
});
