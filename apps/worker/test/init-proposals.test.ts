import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test, write } from './user-account.ts';

const IGNORED = { '.gitignore': '**/target\n/build/\r\n.gradle\n' };
const PIP = ['python3 -m venv .venv'];
const manifest = (more = {}) => ({ 'package.json': JSON.stringify({ scripts: { test: 'vitest' }, ...more }) });

async function proposalFor(user, files) {
  const printed = await user.init({ agent: 'claude', force: true, from: user.repository(files) });
  const { setup, verify, checkout } = user.config();
  return { printed, checkout, setup: setup.map(({ run }) => run), verify: verify.map(({ run }) => run) };
}

// biome-ignore format: a project and its commands on each line
test.for([
  ['npm', { ...manifest({ scripts: { test: 't', build: 'b', typecheck: 'c', lint: 'l' } }), 'package-lock.json': '' }, ['npm ci'], ['npm run lint', 'npm run typecheck', 'npm run test']],
  ["npm's stub", manifest({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }), ['npm install'], []],
  ['a byte order mark', { 'package.json': '\uFEFF{"scripts":{"test":"t"}}' }, ['npm install'], ['npm run test']],
  ['a broken package.json', { 'package.json': '{' }, [], []],
  ['pnpm', { ...manifest(), 'pnpm-lock.yaml': '' }, ['pnpm install --frozen-lockfile'], ['pnpm run test']],
  ['Yarn 1', { ...manifest(), 'yarn.lock': '' }, ['yarn install --frozen-lockfile'], ['yarn run test']],
  ['Yarn 4', { ...manifest({ packageManager: 'yarn@4.9.1' }), 'yarn.lock': '', 'package-lock.json': '' }, ['yarn install --immutable'], ['yarn run test']],
  ['Bun', { ...manifest(), 'bun.lock': '' }, ['bun install --frozen-lockfile'], ['bun run test']],
  ['uv', { 'pyproject.toml': 'dev = ["pytest"]', 'uv.lock': '' }, ['uv sync --locked --all-extras'], ['uv run --locked --all-extras python -m pytest']],
  ['Poetry', { 'pyproject.toml': '[tool.poetry]\n', 'tests/test_a.py': '' }, ['poetry install --no-interaction'], ['poetry run python -m unittest discover -s tests']],
  ['requirements', { 'requirements.txt': '', 'tests/test_a.py': '' }, [...PIP, '.venv/bin/python -m pip install -r requirements.txt pytest'], ['.venv/bin/python -m pytest']],
  ['a Python package', { 'pyproject.toml': '[project]\n[project.optional-dependencies]\ndev = ["ruff"]' }, [...PIP, ".venv/bin/python -m pip install -e '.[dev]'"], []],
  ['Cargo', { 'Cargo.toml': '', 'Cargo.lock': '' }, ['cargo fetch --locked'], ['cargo test --workspace --locked']],
  ['Go, with a Makefile', { 'go.mod': '', Makefile: 'test:\n' }, ['go mod download'], ['go vet ./...', 'go test ./...']],
  ['Maven', { 'pom.xml': '' }, [], [expect.stringMatching(/^mvn .* verify$/)]],
  ['Gradle', { 'build.gradle.kts': '', gradlew: '' }, [], [expect.stringMatching(/^\.\/gradlew .* check$/)]],
  ['Bundler', { Gemfile: '', '.rspec': '' }, ['bundle install'], ['bundle exec rspec']],
  ['Make', { Makefile: 'test := 1\n# test: no\nlint check: all\n\techo test: no\n' }, [], ['make check']],
  ['two kinds', { ...manifest(), 'bun.lockb': '', 'Cargo.toml': '' }, ['bun install --frozen-lockfile', 'cargo fetch'], ['bun run test', 'cargo test --workspace']],
])('%s', async ([, files, setup, verify], { user }) => {
  const proposal = await proposalFor(user, { ...IGNORED, ...files });
  expect(proposal).toMatchObject({ setup, verify });
  expect(proposal.printed.includes('No check was found')).toBe(verify.length === 0);
});

test('a package manager that is missing is named, or else run through Corepack', async ({ user }) => {
  const files = { ...IGNORED, ...manifest({ packageManager: 'pnpm@10.1.0' }), 'pnpm-lock.yaml': '' };
  expect((await proposalFor(user, files)).printed).toContain('needs pnpm, which is not on your PATH');
  user.install('corepack');
  expect((await proposalFor(user, files)).verify).toEqual(['corepack pnpm run test']);
});

test('a toolchain in the home folder is shown, with none of the credentials beside it', async ({ user }) => {
  const rustup = join(user.home, '.rustup');
  mkdirSync(rustup);
  const { checkout } = await proposalFor(user, { 'Cargo.toml': '' });
  expect(checkout).toMatchObject({ visible: [rustup], caches: ['.cargo/registry', '.cargo/git'] });
  expect(checkout.env).toEqual({ RUSTUP_HOME: rustup });
});

test('a folder that the repository does not ignore is kept out of commits', async ({ user }) => {
  const { setup } = await proposalFor(user, { 'pom.xml': '', '.gitignore': '# target\n' });
  expect(setup.at(-1)).toBe("mkdir -p target && echo '*' > target/.gitignore");
});

test('only what is committed counts, from any folder of the repository, and none of its text is copied', async ({
  user,
}) => {
  const scripts = { test: 'planted', 'lint; planted': 'planted' };
  const folder = user.repository({ ...manifest({ scripts, packageManager: 'pnpm@1; planted' }), 'src/a.js': '' });
  write(join(folder, 'package.json'), '{}');
  write(join(folder, 'Cargo.toml'));
  process.chdir(join(folder, 'src'));
  await user.init({ agent: 'claude' });
  expect(user.config().verify).toMatchObject([{ run: 'pnpm run test' }]);
  expect(readFileSync(user.configFile, 'utf8')).not.toContain('planted');
});
