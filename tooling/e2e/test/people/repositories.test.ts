import { accepted, BUILT, codeOf, createRepository, startGitHost } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

const TOKEN = 'read-only-token';
const test = base.extend('repo', { scope: 'file' }, ({ instance }) => createRepository(instance.folder));

test('creating a board checks the branch at once', async ({ api, repo }) => {
  const create = (fields) => api.board.create.mutate({ name: 'Shop', repo: repo.path, ...fields });
  expect(await create()).toMatchObject({ id: expect.any(Number), repoVerified: true });
  expect(await create({ repo: undefined })).toMatchObject({ repoVerified: false });
  expect(await create({ defaultBranch: 'trunk' })).toMatchObject({
    repoVerified: false,
    repoProblem: expect.stringContaining('trunk'),
  });
});

test('a board whose remote does not answer exists, unverified until it does', async ({ api, repo }) => {
  let boardId = 0;
  await repo.whileAway(async () => {
    boardId = (await api.board.create.mutate({ name: 'Shop', repo: repo.path })).id;
  });
  expect((await api.board.get.query({ boardId })).repo).toMatchObject({ verified: false, problem: expect.any(String) });
  expect(await api.board.checkRepository.mutate({ boardId })).toEqual({ repoVerified: true, repoProblem: null });
});

test('an address is taken as people paste it', async ({ api, repo }) => {
  await using host = await startGitHost(repo, TOKEN);
  for (const pasted of [` ${host.url}/\n`, `git clone ${host.url}`, `<${host.url}>`]) {
    const { id: boardId } = await api.board.create.mutate({ name: 'Shop', repo: pasted, token: ` ${TOKEN}\n` });
    expect((await api.board.get.query({ boardId })).repo).toMatchObject({
      name: 'team/shop',
      url: host.url,
      verified: true,
    });
  }
});

test('what is no repository or no branch is refused', async ({ api, repo }) => {
  const create = (fields) => codeOf(api.board.create.mutate({ name: 'Shop', repo: repo.path, ...fields }));
  for (const text of ['shop', '../shop.git', '--help', 'ext::true', `${repo.path}\0`]) {
    expect(await create({ repo: text }), text).toBe('BAD_REQUEST');
  }
  for (const text of ['--help', 'a..b', 'ma*n'])
    expect(await create({ defaultBranch: text }), text).toBe('BAD_REQUEST');
});

test('only an administrator points a board at a local path or a loopback address', async ({ colleague, repo }) => {
  await using host = await startGitHost(repo, TOKEN);
  const { api } = colleague;
  const { id: boardId } = await api.board.create.mutate({ name: 'Mine' });
  const spelled = ['127.0.0.1', 'localhost', '2130706433', '0x7f.1'].map((name) => host.url.replace('127.0.0.1', name));
  const overHttps = spelled.map((url) => url.replace('http:', 'https:'));
  const overSsh = host.url.replace('http://', 'ssh://git@');

  for (const repoText of [repo.path, `file://${repo.path}`, ...spelled, ...overHttps, overSsh]) {
    const choice = { repo: repoText, defaultBranch: 'main', token: TOKEN };
    expect(await codeOf(api.board.create.mutate({ name: 'Shop', ...choice })), repoText).toBe('FORBIDDEN');
    expect(await codeOf(api.board.setRepository.mutate({ boardId, ...choice })), repoText).toBe('FORBIDDEN');
  }
  expect(host.passwords).toEqual([]);
  expect((await api.board.list.query()).items).toMatchObject([{ id: boardId, repoName: null }]);
});

test("a private repository's token checks a pushed commit", async ({ board, api, worker }) => {
  await using host = await startGitHost(board.repo, TOKEN);
  const choice = { boardId: board.id, repo: host.url, defaultBranch: 'main' };
  expect((await api.board.setRepository.mutate({ ...choice, token: 'wrong' })).repoVerified).toBe(false);
  expect((await api.board.setRepository.mutate({ ...choice, token: TOKEN })).repoVerified).toBe(true);
  const result = { ...BUILT, commit_sha: await board.repo.push() };
  expect(accepted(await worker.post(await board.developing(), result)).topic_status).toBe('dev_done');
});

test('a saved token stays with its repository, and goes to no other', async ({ api, repo }) => {
  await using first = await startGitHost(repo, TOKEN);
  await using second = await startGitHost(repo, TOKEN);
  const { id: boardId } = await api.board.create.mutate({ name: 'Shop', repo: first.url, token: TOKEN });
  const pointAt = ({ url }) => api.board.setRepository.mutate({ boardId, repo: url, defaultBranch: 'main' });

  expect(await pointAt(first)).toEqual({ repoVerified: true, repoProblem: null });
  expect((await pointAt(second)).repoVerified).toBe(false);
  expect(new Set(second.passwords)).toEqual(new Set(['']));
  expect((await api.board.get.query({ boardId })).repo.hasToken).toBe(false);
});
