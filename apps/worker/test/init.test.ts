import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, vi } from 'vitest';
import { KNOWN_AGENTS } from '../src/runner/agent/known-agents.ts';
import { test, write } from './user-account.ts';

const known = (name) => KNOWN_AGENTS.find((agent) => agent.name === name);

/** Types each answer once a question is asked, and then closes the input. Gives the questions. */
function answerOnTerminal(...answers) {
  const [input, questions] = [Object.assign(new PassThrough(), { isTTY: true }), []];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(input);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue({
    isTTY: true,
    write(question) {
      questions.push(question);
      setImmediate(() => (answers.length > 0 ? input.write(`${answers.shift()}\n`) : input.end()));
    },
  });
  return questions;
}

test('of the installed agents, one that is logged in is chosen, and the config is private', async ({ user }) => {
  for (const program of ['gemini', 'opencode', 'codex']) user.install(program);
  write(join(user.home, known('opencode').login[0]), '{}');
  const printed = await user.init();
  expect(user.config().agent).toMatchObject({ name: 'opencode' });
  expect(statSync(user.configFile).mode & 0o777).toBe(0o600);
  expect(printed).toContain('OpenCode (also installed: gemini)');
  expect(printed).toContain(`its ACP adapter codex-acp is not: ${known('codex').install}`);
  expect(printed).toMatch(/mai_node doctor\n.*mai_node run$/);
  expect(user.calls()).toEqual([]);
});

test('a key in the environment counts as a login, and is neither written nor printed', async ({ user }) => {
  for (const program of ['claude-agent-acp', 'gemini']) user.install(program);
  vi.stubEnv('GEMINI_API_KEY', 'planted-key');
  const printed = await user.init();
  expect(user.config().agent.name).toBe('gemini');
  expect(printed).toContain('logs in with GEMINI_API_KEY');
  expect(printed + readFileSync(user.configFile, 'utf8')).not.toContain('planted-key');
});

test('with no agent it says how to get one, and writes nothing', async ({ user }) => {
  await expect(user.init()).rejects.toThrow(known('opencode').install);
  user.install('claude');
  await expect(user.init()).rejects.toThrow('its ACP adapter claude-agent-acp is not');
  expect(existsSync(user.configFile)).toBe(false);
});

test('the migration tool called goose is not taken for the agent', async ({ user }) => {
  user.install('goose', 'echo "Usage: goose DRIVER DBSTRING [OPTIONS] COMMAND"');
  await expect(user.init()).rejects.toThrow(known('opencode').install);
  expect(await user.init({ agent: 'goose' })).toContain('Goose is not on your PATH');

  user.install('goose', 'echo "Commands:"; echo "  acp   Run goose as an ACP agent server on stdio"');
  expect(await user.init({ force: true })).toMatch(/Agent +Goose\n/);
});

test.for([
  [' Claude ', { name: 'claude' }],
  ['codex-acp', { name: 'codex' }],
  ['opencode acp --pure', { name: 'opencode', command: 'opencode acp --pure' }],
  [`node "/my agents/it's.js" --acp`, { command: `node "/my agents/it's.js" --acp` }],
])('--agent %s', async ([agent, expected], { user }) => {
  await user.init({ agent });
  expect(user.config().agent).toEqual({ ...expected, login: [], env: {}, pass_env: [] });
});

test.for([
  [{ agent: 'cluade' }, '--agent takes one of claude, '],
  [{ agent: '' }, '--agent takes one of'],
  [{ promoteTo: 'my branch' }, '--promote-to takes the name of a branch'],
  [{ repository: ' ' }, '--repository is empty'],
  [{ repository: 'ssh://me:word@git.example.com/shop' }, 'it holds a credential'],
  [{ from: 'nowhere' }, 'Git finds no repository at'],
])('%j is a usage error, and writes nothing', async ([options, reason], { user }) => {
  const refusal = { exitCode: 2, message: expect.stringContaining(reason) };
  await expect(user.init({ agent: 'claude', ...options })).rejects.toMatchObject(refusal);
  expect(existsSync(user.configFile)).toBe(false);
});

test('the repository is the one given, else the one that the daemon names, else left open', async ({ user }) => {
  const pinned = async (repository) => {
    const printed = await user.init({ agent: 'claude', force: true, repository });
    return [user.config().repository, printed];
  };
  expect(await pinned()).toEqual([undefined, expect.stringContaining('Set `repository`')]);

  vi.stubEnv('MAI_SOCKET', join(user.home, 'mai.sock'));
  const daemon = createServer((_, response) => response.end('{"repo_url":"git@git.example.com:team/shop.git"}'));
  onTestFinished(() => daemon.close());
  await once(daemon.listen(process.env.MAI_SOCKET), 'listening');
  expect(await pinned()).toContain('git@git.example.com:team/shop.git');

  mkdirSync('shop.git');
  expect(await pinned('shop.git')).toContain(join(user.home, 'shop.git'));
  const withToken = 'https://me:planted@git.example.com/shop';
  expect(await pinned(withToken)).toEqual(['https://git.example.com/shop', expect.not.stringContaining('planted')]);
});

test('a config is replaced only with --force, and every old one is kept', async ({ user }) => {
  write(user.configFile, '# first', 0o600);
  await expect(user.init({ agent: 'claude' })).rejects.toThrow('add --force');
  expect(await user.init({ agent: 'claude', force: true, promoteTo: 'main' })).toContain('runner.toml.old');
  await user.init({ agent: 'codex', force: true });
  expect(readFileSync(`${user.configFile}.old`, 'utf8')).toBe('# first');
  expect(readFileSync(`${user.configFile}.old2`, 'utf8')).toContain('\npromote_to = "main"');
  expect(statSync(`${user.configFile}.old2`).mode & 0o777).toBe(0o600);
  expect(user.config().agent.name).toBe('codex');
});

test('on a terminal it asks which agent and whether to install the service, until it understands', async ({ user }) => {
  for (const program of ['gemini', 'opencode', 'systemctl']) user.install(program);
  user.install('launchctl', '[ "$1" != print ] || [ "$2" = "gui/$(/usr/bin/id -u)" ]');
  const questions = answerOnTerminal('7', ' 2 ', 'perhaps', 'Y');
  expect(await user.init({ yes: false })).toContain('started as a service');
  expect(user.config().agent.name).toBe('opencode');
  expect(questions.map((question) => question.split(' ')[0])).toEqual(['Which', 'Which', 'Keep', 'Keep']);
});

test('it asks nothing where there is no choice, and changes nothing where a question gets no answer', async ({
  user,
}) => {
  user.install('gemini');
  const questions = answerOnTerminal();
  await user.init({ yes: false });
  expect(questions).toEqual([]);
  user.install('opencode');
  await expect(user.init({ yes: false, force: true })).rejects.toThrow('There was no answer');
  expect(existsSync(`${user.configFile}.old`)).toBe(false);
});
