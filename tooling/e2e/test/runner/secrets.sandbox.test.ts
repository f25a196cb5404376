import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { allThatTheServerHas } from './planted-secrets.ts';
import { says } from './puppets.ts';

test('a registry token reaches setup alone', async ({ runner, puppets, topics }) => {
  const step = (name) => ({ run: puppets.step(name) });
  await runner.start(
    {
      setup: [{ ...step('install'), pass_env: ['NPM_TOKEN'] }, step('migrate')],
      verify: step('verify'),
      checkout: { env: { APP_MODE: 'test' } },
    },
    { env: { NPM_TOKEN: 'token-for-the-registry' } },
  );

  await topics.developed();
  expect(puppets.seen('install')[0].env.NPM_TOKEN).toBe('token-for-the-registry');
  const others = ['migrate', 'planner', 'developer', 'verify', 'reviewer'].map((name) => puppets.seen(name)[0]);
  expect(JSON.stringify(others.map(({ env }) => env))).not.toContain('token-for-the-registry');
  expect(puppets.seen('verify')[0].env.APP_MODE).toBe('test');
});

test('known secrets are masked in what steps print and agents say', async ({
  runner,
  puppets,
  topics,
  joined,
  instance,
}) => {
  const settings = join(joined.folder, 'test.env');
  writeFileSync(settings, 'PAYMENT_KEY=planted-in-a-copied-file\n');
  await runner.start(
    {
      agent: { ...puppets.agent, pass_env: ['MODEL_API_KEY'] },
      checkout: { copy: { '.env.test': settings } },
      verify: {
        run: 'echo "signed in with $SHOP_PASSWORD, $SHOP_TOKEN."; cat .env.test; exit 1',
        env: { SHOP_PASSWORD: 'planted-in-the-config' },
        pass_env: ['SHOP_TOKEN'],
      },
      limits: { repairs: 0 },
    },
    { env: { MODEL_API_KEY: 'planted-for-the-model', SHOP_TOKEN: 'planted-in-the-environment' } },
  );
  puppets.on('planner', async (turn) => {
    await turn.say('<plan>My key is planted-for');
    await says('-the-model, by the way.</plan>')(turn);
  });

  const topic = await topics.approved();
  await topic.settles('discussing');
  expect(await topic.text()).toMatch(/My key is .+, by the way.*signed in with .+, .+\./s);
  expect((await allThatTheServerHas(instance)).match(/planted[\w-]*/g)).toBeNull();
});

test('a copied file is there for the checks, and is never committed', async ({ runner, topics, origin, joined }) => {
  const settings = join(joined.folder, 'test.env');
  writeFileSync(settings, 'FOR=tests');
  await runner.start({ checkout: { copy: { 'config/.env': settings } }, verify: { run: 'grep -q FOR config/.env' } });

  const topic = await topics.developed();
  expect(await origin.files()).toEqual(['file.txt', `topic-${topic.id}.txt`]);
});
