import { expect, test } from 'vitest';
import { checksUrl, commitUrl, compareUrl } from '../src/index.ts';

test.each([
  ['git@github.com:a/b.git', 'https://github.com/a/b', 'commit/c2', 'compare/c1...c2'],
  ['ssh://git@ssh.github.com:443/a/b.git', 'https://github.com/a/b', 'commit/c2', 'compare/c1...c2'],
  ['https://gitlab.com/a/b/c.git', 'https://gitlab.com/a/b/c', '-/commit/c2', '-/compare/c1...c2'],
  ['https://sam@bitbucket.org/a/b.git', 'https://bitbucket.org/a/b', 'commits/c2', 'branches/compare/c2%0Dc1'],
  ['ssh://git@codeberg.org/a/b.git', 'https://codeberg.org/a/b', 'commit/c2', 'compare/c1...c2'],
])('%s has its pages under %s', (url, home, commit, compare) => {
  expect(commitUrl(url, 'c2')).toBe(`${home}/${commit}`);
  expect(compareUrl(url, 'c1', 'c2')).toBe(`${home}/${compare}`);
});

test.each([
  ['git@github.com:a/b.git', 'https://github.com/a/b/commit/c2/checks'],
  ['https://gitlab.com/a/b.git', 'https://gitlab.com/a/b/-/commit/c2/pipelines'],
  ['https://codeberg.org/a/b.git', 'https://codeberg.org/a/b/commit/c2'],
])('%s shows its checks at %s', (url, checks) => {
  expect(checksUrl(url, 'c2')).toBe(checks);
});

test.each(['https://github.com.example.com/a/b', '/srv/github.com/a/b', ''])('%j has no known pages', (url) => {
  expect(commitUrl(url, 'c2')).toBeNull();
  expect(compareUrl(url, 'c1', 'c2')).toBeNull();
});
