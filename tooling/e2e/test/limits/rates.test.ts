import { createClient } from '@holdpoint/client';
import { atOnce, codeOf, PASSWORD, requestSignIn, tally } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { test, until } from '../agents/fixtures.ts';
import { outcomeOf, send } from './send.ts';

const from = (address) => ({ 'x-forwarded-for': address });
const post = (path, input) => ({
  method: 'POST',
  path,
  body: typeof input === 'string' ? input : JSON.stringify(input),
});

/** Leaves only one of the hour's attempts, under every key so far. Each would cost the server a password hash. */
const leaveOneAttempt = ({ sql }) => sql`update attempt set whole_at = now() + interval '56 minutes'`;

test('after too many wrong credentials, a network is heard only with those that have worked', async ({
  instance,
  worker,
  board,
  agent,
}) => {
  await using server = await instance.addServer({ limits: { wrongCredentialsPerMinute: 3 } });
  const newcomer = await board.addWorker();
  const [here, elsewhere] = [from('198.19.0.1'), from('198.19.0.2')];
  const ask = async (request, ...headers) => outcomeOf(await send(server.url, request, Object.assign({}, ...headers)));
  const [claim, context, account] = [
    post('/mai/task/claim', {}),
    { path: '/agent_api.php?action=context' },
    { path: '/trpc/account.get' },
  ];
  const [wrongSecret, wrongToken] = [{ ...worker.headers, 'x-mai-secret': 'wrong' }, { authorization: 'Bearer wrong' }];
  const wrongOnes = async () => [
    await ask(claim, wrongSecret, here),
    await ask(context, wrongToken, here),
    await ask(account, wrongToken, here),
  ];
  const rightOnes = async () => [await ask(claim, worker.headers, here), await ask(context, agent.headers, here)];

  expect(await rightOnes()).toEqual(['ok', 'ok']);
  expect(await wrongOnes()).toEqual(['unauthorized_or_pending', 'unauthorized', 'UNAUTHORIZED']);
  expect(await wrongOnes()).toEqual(['unavailable', 'rate_limited', 'TOO_MANY_REQUESTS']);
  expect(await rightOnes()).toEqual(['ok', 'ok']);
  expect([await ask(claim, newcomer.headers, here), await ask(claim, newcomer.headers, elsewhere)]).toEqual([
    'unavailable',
    'ok',
  ]);
});

test('wrong passwords shut out that network, from that account alone', async ({ instance, owner, colleague }) => {
  // Each from another /64, which is what the limit of ten seconds counts by.
  let subnet = 0;
  const signIn = async (email, password, site = '2001:db8:1') =>
    requestSignIn(instance.url, email, password, from(`${site}:${++subnet}::1`));
  expect((await signIn(owner.email, 'a wrong pass phrase')).status).toBe(401);
  await leaveOneAttempt(instance);
  expect((await signIn(owner.email.toUpperCase(), 'a wrong pass phrase')).status).toBe(401);

  const refused = await signIn(owner.email, PASSWORD);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '180']);
  expect((await signIn(colleague.email, PASSWORD)).status).toBe(200);
  expect((await signIn(owner.email, PASSWORD, '2001:db8:2')).status).toBe(200);
  expect(await instance.sql`select from attempt`, 'Right ones are not counted.').toHaveLength(1);
});

test('signing in is counted by IPv6 prefix, and whatever port a proxy adds', async ({ instance }) => {
  for (const addressOf of [
    (n) => `2001:db8:3:4::${n}`,
    (n) => `198.19.0.3:${4000 + n}`,
    (n) => `198.19.0.4:${4000 + n}`,
  ]) {
    const answers = [];
    for (let n = 1; n <= 6; n++)
      answers.push(await send(instance.url, post('/api/auth/sign-in/email', {}), from(addressOf(n))));
    expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400, 400, 429]);
    expect(answers[5].headers['retry-after']).toMatch(/^\d+$/);
  }
});

test('one network cannot use up the sign-ups, on however many servers', async ({ instance, owner }) => {
  await using first = await instance.addServer({ signUp: 'open' });
  await using second = await instance.addServer({ signUp: 'open' });
  const signUp = ({ url }, username, address) =>
    codeOf(
      createClient({ url, headers: from(address) }).account.signUp.mutate({
        username,
        email: `${username}@example.com`,
        password: PASSWORD,
      }),
    );
  expect(await signUp(first, owner.username, '198.19.0.5')).toBe('CONFLICT');
  await leaveOneAttempt(instance);
  const codes = await atOnce(4, (n) => signUp(n % 2 ? first : second, `walk-in${n}`, '198.19.0.5'));
  expect(tally(codes)).toEqual({ OK: 1, TOO_MANY_REQUESTS: 3 });
  expect(await signUp(first, 'another', '198.19.0.6')).toBe('OK');

  await instance.sql`update attempt set whole_at = now() - interval '1 second'`;
  expect(await signUp(first, owner.username, '198.19.0.5')).toBe('CONFLICT');
  expect(await instance.sql`select from attempt`, 'Old rows are cleared away.').toHaveLength(1);
});

test("a stranger who takes all of a board's places for machines keeps nobody out", async ({ instance, api }) => {
  const { id: boardId } = await api.board.create.mutate({ name: 'Crowded' });
  const register = async (name, address) => {
    const machine = { board_id: boardId, name, os: 'linux', arch: 'x64', secret_sha256: '0'.repeat(64) };
    return outcomeOf(await send(instance.url, post('/mai/worker/register', machine), from(address)));
  };
  const crowd = async (count) => tally(await atOnce(count, (n) => register('theirs', `2001:db8:5:${n}::1`)));
  expect(await crowd(21)).toEqual({ ok: 20, rate_limited: 1 });
  expect([await register('ours', '198.19.0.7'), await register('ours', '198.19.0.7')]).toEqual(['ok', 'ok']);
  expect(await crowd(2)).toEqual({ rate_limited: 2 });
  expect(tally((await api.worker.list.query({ boardId })).items.map(({ name }) => name))).toEqual({
    theirs: 18,
    ours: 2,
  });
});

test('a person may have only so many Git checks at once, and holds up nobody else', async ({ instance, owner }) => {
  const readings = [];
  const readTip = () => new Promise((resolve) => readings.push(resolve));
  await using server = await instance.addServer({ readTip });
  const other = await instance.addPerson('other', { admin: true });
  const create = ({ cookie }, n) =>
    codeOf(
      createClient({ url: server.url, headers: { cookie } }).board.create.mutate({
        name: 'Slow',
        repo: `${instance.folder}/${n}.git`,
      }),
    );

  const checks = Array.from({ length: 17 }, (_, n) => create(owner, n));
  expect(await Promise.race(checks)).toBe('TOO_MANY_REQUESTS');
  checks.push(create(other, 17));
  await until(() => readings.length === 17);
  for (const resolve of readings) resolve({ outcome: 'found', sha: 'a'.repeat(40) });
  expect(tally(await Promise.all(checks))).toEqual({ OK: 17, TOO_MANY_REQUESTS: 1 });
});

test('a person can make only so many things', async ({ instance }) => {
  const [{ id, api }, { sql }] = [await instance.addPerson('collector'), instance];
  await sql`
    insert into api_key (person_id, name, token_sha256, ending) select ${id}, 'key', n, '' from generate_series(1, 99) as n`;
  const { id: apiKeyId } = await api.apiKey.create.mutate({ name: 'The hundredth' });
  await expect(api.apiKey.create.mutate({ name: 'More' })).rejects.toThrow('You have 100 API keys');
  await api.apiKey.revoke.mutate({ apiKeyId });
  expect(await codeOf(api.apiKey.create.mutate({ name: 'Another' }))).toBe('OK');

  const { id: boardId } = await api.board.create.mutate({ name: 'First' });
  await sql`
    with copy as (
      insert into board select copy.* from board, generate_series(1, 999) as n,
        jsonb_populate_record(board, jsonb_build_object('id', 1000000 + n)) as copy
      where board.id = ${boardId} returning id
    )
    insert into member (board_id, person_id, role) select id, ${id}, 'owner' from copy`;
  await expect(api.board.create.mutate({ name: 'More' })).rejects.toThrow('You own 1000 boards');
});

test('JSON that is too deep or too wide is refused, in every protocol', async ({ instance, owner, worker, agent }) => {
  const routes = [
    ['/mai/task/claim', worker.headers, 'invalid_request'],
    ['/agent_api.php?action=mml.check', agent.headers, 'invalid_request'],
    ['/mcp', agent.headers, 'invalid_request'],
    ['/trpc/board.create', { cookie: owner.cookie }, 'BAD_REQUEST'],
  ];
  const [deep, wide] = [`{"a":${'['.repeat(64)}${']'.repeat(64)}}`, `{"a":[${'0,'.repeat(10_000)}0]}`];
  for (const [path, as, code] of routes) {
    expect((await send(instance.url, post(path, deep), as)).text).toMatch(
      new RegExp(`(?=.*${code})(?=.*at most 64 deep)`),
    );
    expect((await send(instance.url, post(path, wide), as)).text).toContain('at most 10000 keys');
  }
  expect((await send(instance.url, post('/api/auth/sign-in/email', deep))).text).toContain('at most 64 deep');
  const query = { path: `/trpc/instance.get?input=${encodeURIComponent(deep)}` };
  expect((await send(instance.url, query)).text).toContain('at most 64 deep');
});
