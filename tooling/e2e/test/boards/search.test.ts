import { accepted, atOnce, codeOf } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

const shown = (pieces) => pieces.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
const searchIn =
  (api, board) =>
  async (query, options = {}) =>
    (await api.topic.search.query({ query, boardId: board.id, ...options })).items.map((hit) => hit.id);

test('finds other forms and the starts of words, in English and Russian, titles first', async ({ api, board }) => {
  const found = searchIn(api, board);
  const titled = await board.open('Payments fail', 'See the log.');
  const english = await board.open('Checkout', 'Retrying a **payment** charges twice: <script>alert(1)</script>');
  const russian = await board.open('Корзина', 'Покупатель не видит «СКИДКИ» на ёлочные игрушки.');

  expect(await found('payment')).toEqual([titled, english]);
  expect(await found('retries charged')).toEqual([english]);
  expect(await found('retryi')).toEqual([english]);
  for (const query of ['скидками', 'Елочная игруш', 'корзину', 'по\u200bкуп'])
    expect(await found(query), query).toEqual([russian]);
  expect(await found('payment скидки')).toEqual([]);

  const [hit] = (await api.topic.search.query({ query: 'charge script', boardId: board.id })).items;
  expect(hit).toMatchObject({
    postId: (await board.topic(english)).lastPostId,
    postAuthorName: 'owner',
    boardName: 'Shop',
  });
  expect(shown(hit.snippet)).toBe('Retrying a **payment** [charges] twice: <[script]>alert(1)</[script]>');
});

test('finds a topic by its number or its commit, and filters and pages', async ({ api, board }) => {
  const found = searchIn(api, board);
  const { topicId, commitSha } = await board.developed('A change');
  const mention = await board.open('Another change', `Follows #${topicId}.`);
  expect(await found(`#${topicId}`)).toEqual([topicId, mention]);
  for (const query of [commitSha, commitSha.slice(0, 7).toUpperCase()]) expect(await found(query)).toEqual([topicId]);

  expect(await found('change', { stages: ['dev_done'], author: 'OWNER' })).toEqual([topicId]);
  expect(await found('change', { author: 'nobody' })).toEqual([]);
  const first = await api.topic.search.query({ query: 'change', boardId: board.id, limit: 1 });
  expect(first.total).toBe(2);
  expect([first.items[0].id, ...(await found('change', { cursor: first.nextCursor }))].sort()).toEqual(
    [topicId, mention].sort(),
  );
});

test("shows nothing of a board that is not one's own", async ({ api, board, colleague }) => {
  const topicId = await board.open('Confidential merger');
  const totals = () =>
    Promise.all(
      [{ query: 'merger' }, { query: `#${topicId}`, boardId: board.id }].map(
        async (input) => (await colleague.api.topic.search.query(input)).total,
      ),
    );
  expect(await searchIn(api, board)('merger')).toEqual([topicId]);
  expect(await totals()).toEqual([0, 0]);
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'viewer' });
  expect(await totals()).toEqual([1, 1]);
});

test('takes the largest posts and any query', async ({ api, board, worker }) => {
  const topicId = await board.open();
  const task = await worker.claim();
  const distinct = Array.from({ length: 52_000 }, (_, n) => (50_000 + n).toString(36)).join(' ');
  // Each of these characters unfolds into six.
  const unfolding = Array.from({ length: 9000 }, (_, n) => `${n}${'㌖'.repeat(8)}`).join(' ');
  for (const content of [`${distinct} needle`.replace(/^.{100}/, ''), 'я'.repeat(128 * 1024), unfolding, '!?'])
    accepted(await worker.post(task, { content }));
  await expect.poll(() => searchIn(api, board)('я'.repeat(300))).toEqual([topicId]);
  await expect.poll(async () => (await api.topic.search.query({ query: 'x' })).isBehind).toBe(false);
  expect(await searchIn(api, board)('needle')).toEqual([topicId]);

  for (const query of [
    '',
    ' ',
    "'",
    '\\',
    'a:* & !(b | <->',
    '\0\ud800',
    '#',
    `#${'9'.repeat(30)}`,
    'the',
    '🙂',
    'a b '.repeat(500),
  ])
    expect(await codeOf(api.topic.search.query({ query })), query).toBe('OK');
});

test('servers share the work of indexing what is stored, and count each post once', async ({
  instance,
  api,
  board,
  worker,
}) => {
  const topicId = await board.open('Rounding');
  const task = await worker.claim();
  await atOnce(20, () => worker.post(task, { usage: { cost_usd: 0.5 } }));
  const { sql } = instance;
  const entries = async () => (await sql`select from search_entry where topic_id = ${topicId}`).length;
  await instance.restart(async () => {
    await sql`truncate derived_up_to, search_entry, task_cost, deploy_run`;
  });
  await using other = await instance.addServer();
  await atOnce(6, (n) => (n % 2 ? other : instance).store.derived.catchUp(board.id, 3));

  await expect.poll(() => instance.store.derived.listBehind(), { timeout: 60_000 }).toEqual([]);
  expect(await entries()).toBe(22);
  expect((await api.board.listCostsByMonth.query({ boardId: board.id })).items).toMatchObject([{ costUsd: 10 }]);
});
