import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidRepository, parseRepository } from '../src/index.ts';

const SSH = 'git@github.com:acme/shop.git';
const HTTPS = 'https://github.com/acme/shop.git';

test.each([
  ['acme/shop', SSH],
  ['acme/shop.git/', SSH],
  [' \u200b"acme/shop"\r\n', SSH],
  ['gh repo clone acme/shop', SSH],
  ['git@github.com:acme/shop', SSH],
  [`$ git clone --depth 1 -b main '${SSH}' folder`, SSH],
  [`<${HTTPS}>`, HTTPS],
  [`\`git clone ${HTTPS}\``, HTTPS],
  ['github.com/acme/shop', HTTPS],
  ['HTTP://www.GitHub.com/acme/shop/', HTTPS],
  ['git+https://github.com/acme/shop.git', HTTPS],
  ['https://github.com/acme/shop/tree/main/src', HTTPS],
  ['https://github.com/acme/shop/pull/7', HTTPS],
  ['https://github.com/acme/shop?tab=readme-ov-file#readme', HTTPS],
  ['https://gitlab.com/top/acme/shop/-/tree/main?ref_type=heads', 'https://gitlab.com/top/acme/shop.git'],
  ['https://sam@bitbucket.org/acme/shop/src/main/', 'https://sam@bitbucket.org/acme/shop.git'],
  ['https://codeberg.org/acme/shop/src/branch/main', 'https://codeberg.org/acme/shop.git'],
  ['https://org@dev.azure.com/org/acme/_git/shop?path=/a', 'https://org@dev.azure.com/org/acme/_git/shop'],
  ['https://dev.azure.com/org/acme/_git/shop/pullrequest/3', 'https://dev.azure.com/org/acme/_git/shop'],
  ['https://git.example.com:8443/acme/shop/-/commits/main', 'https://git.example.com:8443/acme/shop'],
  ['https://git.example.com/acme/shop/src/branch/main', 'https://git.example.com/acme/shop'],
  ['git.example.com/acme/shop/tree/main', 'https://git.example.com/acme/shop'],
  ['ssh://git@git.example.com:2222/acme/shop.git/', 'ssh://git@git.example.com:2222/acme/shop.git'],
  ['ssh://git@ssh.github.com:443/acme/shop', 'ssh://git@ssh.github.com:443/acme/shop.git'],
  ['ssh://[::1]:2222/~/acme/shop', 'ssh://[::1]:2222/~/acme/shop'],
  ['git@ssh.dev.azure.com:v3/org/acme/shop', 'git@ssh.dev.azure.com:v3/org/acme/shop'],
  ['git@0x7f.1:/srv/acme/shop.git', 'git@127.0.0.1:/srv/acme/shop.git'],
  ['http://localhost:3000/acme/shop.git', 'http://localhost:3000/acme/shop.git'],
  ['http://192.168.1.4/acme/shop', 'http://192.168.1.4/acme/shop'],
  ['http://git.internal/acme/shop', 'http://git.internal/acme/shop'],
  ['/srv/my repos/acme/shop.git/', '/srv/my repos/acme/shop.git'],
  ['git clone /srv/my\\ repos/acme/shop/.git', '/srv/my repos/acme/shop/.git'],
  ['file:///srv/my repos/acme/shop', 'file:///srv/my%20repos/acme/shop'],
])('%j is acme/shop at %s', (text, url) => {
  expect(parseRepository(text)).toEqual({ name: 'acme/shop', url });
  expect(parseRepository(url)).toEqual({ name: 'acme/shop', url });
});

test.each([
  ['https://git.example.com/shop.git', 'git.example.com/shop'],
  ['/shop.git', 'local/shop'],
  ['https://dev.azure.com/org/My%20Project/_git/shop', 'My Project/shop'],
])('%s is named %s', (text, name) => {
  expect(parseRepository(text).name).toBe(name);
});

test.each([
  ['', /Enter the repository/],
  ['shop', /Enter the repository/],
  ['git clone --bare', /Enter the repository/],
  ['C:\\repos\\shop', /Enter the repository/],
  ['ssh://git@example.com:99999/shop', /Enter the repository/],
  ['ssh://example.com/@[127.0.0.1]/shop', /Enter the repository/],
  ['git@example.com:-shop', /Enter the repository/],
  ['file://elsewhere/srv/shop', /Enter the repository/],
  ['https://example.com/', /no repository/],
  ['github.com/acme', /owner\/name/],
  ['git@github.com:22/acme/shop', /owner\/name/],
  ['https:/example.com/shop', /Begin this address/],
  ['acme/..', /owner\/name/],
  ['localhost:3000/acme/shop', /Begin this address/],
  ['./shop', /relative path/],
  ['../acme/shop', /relative path/],
  ['~/shop', /relative path/],
  ['repos/acme/shop', /relative path/],
  ['ext::some-program', /not supported/],
  ['git://example.com/acme/shop', /not supported/],
  ['ftp://example.com/acme/shop', /not supported/],
  ['ssh://-host/shop', /dash/],
  ['-user@example.com:shop', /dash/],
  ['https://-example.com/shop', /dash/],
  ['acme/sh\nop', /invisible/],
  ['/srv/sh\u202eop', /invisible/],
  ['https://example.com/a%0Ab', /invisible/],
  ['file:///srv/a%00b', /invisible/],
  ['http://example.com/acme/shop', /private network/],
  ['http://8.8.8.8/acme/shop', /private network/],
  [`/${'a'.repeat(3000)}`, /too long/],
])('refuses %j', (text, reason) => {
  expect(() => parseRepository(text)).toThrow(InvalidRepository);
  expect(() => parseRepository(text)).toThrow(reason);
});

test.each([
  'https://sam:hunter2@example.com/acme/shop',
  'https://:hunter2@example.com/acme/shop',
  'https://sam:12/hunter2@example.com/acme/shop',
  'https://sam@example.com:hunter2@example.com/acme/shop',
  'sam:hunter2@github.com/acme/shop',
  'ssh://git:hunter2@example.com/acme/shop',
  'https://ghp_hunter2@github.com/acme/shop',
  `https://hunter2${'0'.repeat(33)}@example.com/acme/shop`,
  'https://example.com/acme/shop?private_token=hunter2',
])('%s is sent to the token field, and not repeated', (text) => {
  expect(() => parseRepository(text)).toThrow(/^(?!.*hunter2).*token field/);
});

const pieces = (...choices) => fc.array(fc.constantFrom(...choices), { maxLength: 7 }).map((all) => all.join(''));
const nearAddress = fc
  .tuple(
    fc.constantFrom('', '/', 'https://', 'http://', 'ssh://', 'file:///', 'git clone ', 'https:///'),
    fc.constantFrom('', '', 'git@', 'a:b@', '-@', '%41@'),
    fc.constantFrom('', 'acme', 'github.com', 'gitlab.com', 'Example.com.', '127.1', '[::ffff:10.0.0.1]', 'bücher.de'),
    fc.constantFrom('/', '/', ':', ':22/', ':443/'),
    pieces('a', 'a/b', '/', '/', '.git', '/-', '/tree/', '/_git/', ...'.-~ "\'@:?#%\\é1\n', '%20', '%2f', '%25', '..'),
  )
  .map((parts) => parts.join(''));

function attempt(text) {
  try {
    return parseRepository(text);
  } catch (error) {
    if (error instanceof InvalidRepository) return null;
    throw error;
  }
}

test('any text is refused, or gives a harmless URL that parses to the same', () => {
  let accepted = 0;
  const property = fc.property(
    fc.oneof({ arbitrary: nearAddress, weight: 9 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 }),
    (text) => {
      const repository = attempt(text);
      if (!repository) return;
      accepted += 1;
      expect(parseRepository(repository.url)).toEqual(repository);
      expect(repository.url).not.toMatch(/^-|\p{Cc}|^\w+:\/\/[^/]*:[^/]*@/u);
      expect(repository.name).toMatch(/^[^/]+\/[^/]+$/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 10_000 });
  expect(accepted).toBeGreaterThan(1000);
});

test('what comes along with a paste changes nothing', () => {
  const wrapper = fc.constantFrom([' ', '\n'], ['"', '"'], ['< ', '>'], ['“', '”'], ['\ufeff`', '`\u00a0']);
  const property = fc.property(nearAddress, wrapper, (text, [before, after]) => {
    expect(attempt(before + text + after)).toEqual(attempt(text));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
