import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { watch } from './watch.ts';

const changeOf = (board, topicId) => ({ type: 'board', boardId: board.id, topicIds: [topicId] });

test('the stream starts with a resync, then names what changed on any server', async ({ instance, owner, board }) => {
  await using other = await instance.addServer();
  await instance.store.feed.flush();
  using stream = await watch(other, owner);
  expect(stream.events[0]).toEqual({ type: 'resync' });

  const topicId = await board.open('A confidential title');
  await stream.hears(changeOf(board, topicId));
  expect(JSON.stringify(stream.events)).not.toContain('confidential');
});

test("it tells only of the person's own boards, as they join and leave", async ({
  instance,
  board,
  api,
  colleague,
}) => {
  const own = await colleague.api.board.create.mutate({ name: 'Mine' });
  using stream = await watch(instance, colleague);
  // Events come in order, so one from their own board shows that none from before it is still to come.
  async function hearsOfBoard() {
    stream.events.length = 0;
    await board.open();
    const { id } = await colleague.api.topic.create.mutate({ boardId: own.id, title: 'Marker', content: 'Marker.' });
    await stream.hears(changeOf(own, id));
    return stream.events.some((event) => event.boardId === board.id);
  }

  expect(await hearsOfBoard()).toBe(false);
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'viewer' });
  await stream.hears({ type: 'resync' });
  expect(await hearsOfBoard()).toBe(true);
  await api.board.removeMember.mutate({ boardId: board.id, personId: colleague.id });
  await stream.hears({ type: 'resync' });
  expect(await hearsOfBoard()).toBe(false);
});

test('it needs a session', async ({ instance }) => {
  using stream = await watch(instance, { cookie: '' });
  expect(stream.events).toMatchObject([{ data: { code: 'UNAUTHORIZED' } }]);
});

test('a server that shuts down tells its readers to come back', async ({ instance, owner }) => {
  const server = await instance.addServer();
  using stream = await watch(server, owner).finally(() => server[Symbol.asyncDispose]());
  await stream.hears({ data: expect.objectContaining({ code: 'SERVICE_UNAVAILABLE' }) });
});
