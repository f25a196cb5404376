import { expect, test } from 'vitest';
import { isLocal } from '../src/index.ts';
import { findRoute } from '../src/route.ts';

// Nothing here connects, and the only resolver is this table.
const NAMES = {
  'public.example': ['8.8.8.8', '2001:4860::1'],
  'mixed.example': ['8.8.8.8', '10.0.0.1'],
  'private.example': ['10.0.0.1'],
};
const resolve = async (name) => NAMES[name] ?? Promise.reject(new Error('ENOTFOUND'));
const route = (url, more = {}) => findRoute({ url, branch: 'main', token: null, allowLocal: false, ...more }, resolve);

const LOCAL_HOSTS = [
  ...['localhost', 'app.localhost', 'LOCALHOST.', 'private.example', 'mixed.example'],
  ...['127.0.0.1', '127.1', '0x7f.1', '0177.0.0.1', '2130706433', '0', '１２７.0.0.1'],
  ...['10.1.2.3', '172.16.0.1', '192.168.0.1', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
  ...[
    '[::1]',
    '[::]',
    '[fe80::1]',
    '[fd00::1]',
    '[::ffff:127.0.0.1]',
    '[::7f00:1]',
    '[64:ff9b::a00:1]',
    '[2002:a00:1::]',
  ],
];
const urlsOf = (host) => [`https://${host}/a/b`, `ssh://git@${host}:2222/a/b`, `git@${host}:a/b`];

test.each([...LOCAL_HOSTS.flatMap(urlsOf), '/srv/a', 'file:///srv/a'])('%s is for administrators', async (url) => {
  expect(await isLocal(url, resolve)).toBe(true);
  await expect(route(url)).rejects.toThrow(/only an administrator/);
  await expect(route(url, { allowLocal: true })).resolves.toMatchObject({ pinned: [] });
});

test.each(['public.example', '8.8.8.8', '[2001:4860::1]', '[::ffff:8.8.8.8]', '[64:ff9b::808:808]'].flatMap(urlsOf))(
  '%s is public',
  async (url) => {
    expect(await isLocal(url, resolve)).toBe(false);
    expect((await route(url)).pinned).not.toEqual([]);
  },
);

test('a name that does not resolve is not local, but is not read either', async () => {
  expect(await isLocal('https://unknown.example/a/b', resolve)).toBe(false);
  await expect(route('https://unknown.example/a/b')).rejects.toThrow(/does not resolve/);
});

test('the addresses that were checked are the ones to use', async () => {
  expect((await route('https://public.example/a/b')).pinned).toEqual(NAMES['public.example']);
});

test('plain HTTP stays on a private network, and carries a token only to loopback', async () => {
  const admin = { allowLocal: true };
  await expect(route('http://mixed.example/a', admin)).rejects.toThrow(/private network/);
  await expect(route('http://private.example/a', admin)).resolves.toMatchObject({ pinned: ['10.0.0.1'] });
  await expect(route('http://private.example/a', { ...admin, token: 't' })).rejects.toThrow(/token is not sent/);
  await expect(route('http://localhost/a', { ...admin, token: ' t\n' })).resolves.toMatchObject({ token: 't' });
});

test.each([
  ['git@github.com:a/b.git', null, 'https://github.com/a/b.git'],
  ['ssh://git@ssh.github.com:443/a/b.git', null, 'https://github.com/a/b.git'],
  ['git@gitlab.com:a/b/c.git', 't', 'https://gitlab.com/a/b/c.git'],
  ['git@gitlab.com:a/b/c.git', null, 'git@gitlab.com:a/b/c.git'],
  ['git@public.example:a/b.git', 't', 'git@public.example:a/b.git'],
])('%s with token %s is asked at %s', async (url, token, asked) => {
  expect((await route(url, { token })).address.url).toBe(asked);
});
