import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { closing } from '../machine/fixtures.ts';
import { eventually } from '../machine/machine.ts';
import { test as base } from './fixtures.ts';
import { refusal, startScriptedModel, text, tool, USAGE } from './scripted-model.ts';

/** `npm test` installs it there. */
const OPENCODE = join(import.meta.dirname, '../../../../.cache/opencode/node_modules/.bin/opencode');
const KEY = 'key-of-the-scripted-model';
const DOLLARS_A_MILLION = { input: 100, output: 250 };
const DOLLARS_AN_ANSWER = 0.125;

const OFFLINE = {
  OPENCODE_PURE: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
  npm_config_offline: 'true',
};

function put(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

const test = base
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  .extend('model', async ({}, context) => closing(await startScriptedModel(), context))
  /** Starts the runner for a user who has installed OpenCode and logged in, so that its name is all that it needs. */
  .extend('start', ({ joined, runner, model, task }, { onCleanup }) => {
    onCleanup(async () => {
      if (task.result.state === 'fail') console.log((await joined.run(['logs'])).all);
    });
    const home = joined.folder;
    const provider = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: model.url, headers: { 'x-role': '{env:HOLDPOINT_ROLE}' } },
      models: { model: { cost: DOLLARS_A_MILLION, limit: { context: 100_000, output: 4000 } } },
    };
    put(join(home, '.config/opencode/opencode.json'), JSON.stringify({ provider: { scripted: provider } }));
    put(join(home, '.local/share/opencode/auth.json'), JSON.stringify({ scripted: { type: 'api', key: KEY } }));
    mkdirSync(join(home, 'bin'));
    symlinkSync(OPENCODE, join(home, 'bin/opencode'));

    const agent = { name: 'opencode', model: 'scripted/model', env: OFFLINE };
    const PATH = `${home}/bin:${dirname(process.execPath)}:/usr/bin:/bin`;
    return (config) => runner.start({ agent, ...config }, { env: { PATH } });
  });

test('the real OpenCode takes a request to deployed, inside the sandbox', { timeout: 120_000 }, async ({
  start,
  model,
  topics,
  origin,
  joined,
}) => {
  const [live, transcript] = [join(joined.folder, 'live'), join(joined.folder, '.local/share/opencode/transcript')];
  put(transcript, 'an earlier conversation');
  await origin.push({ 'greeting.txt': 'Hello, wrold\n' });
  model.script({
    planner: [tool('grep', { pattern: 'wrold' }), text('<plan>Correct the spelling in greeting.txt.</plan>')],
    developer: [
      tool('read', { filePath: 'greeting.txt' }),
      tool('edit', { filePath: 'greeting.txt', oldString: 'wrold', newString: 'world' }),
      tool('bash', { command: `cat ${transcript} 2>&1; echo "password of \${#OPENCODE_SERVER_PASSWORD} characters"` }),
      text('<summary>Corrected the spelling.</summary>'),
    ],
    reviewer: [tool('read', { filePath: 'greeting.txt' }), text('<approve>It is spelled well now.</approve>')],
  });
  await start({
    verify: { run: 'grep -q world greeting.txt' },
    deploy: { run: `cp greeting.txt ${live}` },
    health: { run: `grep -q world ${live}` },
  });

  const topic = await topics.approved('Fix the greeting', 'The greeting has a typo.');
  // One wait for each of its turns, which are slow on a busy machine.
  await eventually(() => expect(model.toolResults('developer')).toHaveLength(3));
  const { commitSha } = await topic.settles('dev_done');
  await topic.approveDeploy();
  await topic.settles('deployed');

  expect(readFileSync(live, 'utf8')).toBe('Hello, world\n');
  expect(await origin.tip()).toBe(commitSha);
  expect(JSON.stringify(model.requests[0].messages)).toContain('The greeting has a typo.');
  expect(model.toolResults('planner')[0]).toContain('Hello, wrold');
  expect(model.toolResults('developer')[2]).toMatch(/No such file.*password of \d\d characters/s);
  expect(model.toolResults('reviewer')[0]).toContain('Hello, world');
  expect(new Set(model.requests.map(({ authorization }) => authorization))).toEqual(new Set([`Bearer ${KEY}`]));

  const posts = await topic.posts();
  const total = (field) => posts.reduce((sum, { usage }) => sum + (usage?.[field] ?? 0), 0);
  expect(total('costUsd')).toBeCloseTo(model.requests.length * DOLLARS_AN_ANSWER);
  // Of tokens, OpenCode tells only those of each turn's last answer.
  expect([total('inputTokens'), total('outputTokens')]).toEqual([3 * USAGE.prompt_tokens, 3 * USAGE.completion_tokens]);
});

test('a key that the provider refuses is a missing login', async ({ start, model, topics }) => {
  model.script({ planner: [refusal(401, 'Incorrect API key provided')] });
  await start({});

  const answer = await (await topics.open()).settles('discussing');
  expect(answer.content).toContain('opencode auth login');
});

test.for([
  { how: 'after its own retries', seconds: '0', limits: {} },
  { how: 'while it silently waits for hours', seconds: '7200', limits: { silence: '25s' } },
])('a provider’s limit hands the task back, $how', async ({ seconds, limits }, { start, model, topics }) => {
  model.script({ planner: [refusal(429, 'You exceeded your current quota', { 'retry-after': seconds })] });
  await start({ limits });
  const topic = await topics.open();

  expect(await topic.shows(/limit/)).toMatchObject({ kind: 'progress' });
  await eventually(async () => expect((await topic.get()).tasks).toMatchObject([{ kind: 'reply', status: 'queued' }]));
});
