import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { addsFile, writes } from './puppets.ts';

/** Two topics whose developers are both in the middle of their turns. */
async function twoAtWork({ puppets, topics }) {
  const both = [await topics.planned('First'), await topics.planned('Second')];
  const atWork = [];
  for (const topic of both) {
    const developer = puppets.next('developer');
    await topic.approvePlan();
    atWork.push({ ...topic, turn: await developer });
  }
  return atWork;
}

test('two topics develop side by side, unseen by each other', async ({ runner, puppets, topics, origin }) => {
  await runner.start({ verify: { run: 'test -f "topic-$HOLDPOINT_TOPIC.txt"' } });
  const [first, second] = await twoAtWork({ puppets, topics });
  expect((await first.turn.sh(`cat ${second.turn.cwd}/file.txt`)).exitCode).not.toBe(0);

  await Promise.all([addsFile(first.turn), addsFile(second.turn)]);
  await Promise.all([first.settles('dev_done'), second.settles('dev_done')]);
  expect(await origin.files()).toEqual(['file.txt', `topic-${first.id}.txt`, `topic-${second.id}.txt`]);
  expect((await origin.subjects()).toSorted()).toEqual(['Change the file', 'First', 'Second']);
});

test('when they conflict, the later developer resolves it', async ({ runner, puppets, topics, origin }) => {
  await runner.start({});
  const [first, second] = await twoAtWork({ puppets, topics });
  await writes('echo first > file.txt')(first.turn);
  await first.settles('dev_done');
  const again = puppets.next('developer');
  await writes('echo second > file.txt')(second.turn);

  const resolving = await again;
  expect(resolving.prompt).toContain('file.txt');
  expect((await resolving.sh('cat file.txt')).output).toMatch(/<<<<<<<.*first.*>>>>>>>/s);
  await writes('echo first and second > file.txt')(resolving);
  await second.settles('dev_done');
  expect(await origin.read('file.txt')).toBe('first and second');
  expect(await origin.subjects()).toEqual(['Second', 'First', 'Change the file']);
});

test('work beyond at_once waits in the queue, while replies go on', async ({ runner, puppets, topics }) => {
  await runner.start({ limits: { at_once: 1 } });
  const developer = puppets.next('developer');
  const first = await topics.approved();
  const turn = await developer;
  const second = await topics.approved();
  await topics.planned();

  expect((await second.get()).status).toBe('plan_approved');
  await addsFile(turn);
  await Promise.all([first.settles('dev_done'), second.settles('dev_done')]);
});
