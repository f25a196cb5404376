import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TipReader } from '../src/index.ts';

const remote = { url: '/srv/shop', branch: 'main', token: null, allowLocal: true };
const found = (sha) => ({ outcome: 'found', sha });
const failure = { outcome: 'unreachable', reason: 'No answer.' };

let reader = new TipReader();
/** For each reading that has started, the function that ends it. */
let reads = [];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  reads = [];
  reader = new TipReader(() => new Promise((resolve) => reads.push(resolve)));
});
afterEach(() => vi.useRealTimers());

async function finish(reading, { after = 0 } = {}) {
  vi.advanceTimersByTime(after);
  reads.at(-1)(reading);
  await new Promise(setImmediate);
}

test('fresh callers who arrive during a reading share the next one', async () => {
  const answers = [reader.fresh(remote), reader.fresh(remote), reader.fresh({ ...remote })];
  expect(reads).toHaveLength(1);
  await finish(found('a'));
  answers.push(reader.fresh(remote));
  expect(reads).toHaveLength(2);
  await finish(found('b'));
  await finish(found('c'));
  expect(await Promise.all(answers)).toEqual(['a', 'b', 'b', 'c'].map(found));
  expect(reads).toHaveLength(3);
});

test('a caller who asks again the moment it is answered starts no second process', async () => {
  const again = reader.fresh(remote).then(() => reader.fresh(remote));
  reader.fresh(remote);
  await finish(found('a'));
  expect(reads).toHaveLength(2);
  await finish(found('b'));
  expect(await again).toEqual(found('b'));
});

test('fresh ignores what is remembered, and recent learns from it', async () => {
  reader.recent(remote);
  await finish(found('a'));
  reader.fresh(remote);
  expect(await reader.recent(remote)).toEqual(found('a'));
  await finish(found('b'));
  expect(await reader.recent(remote)).toEqual(found('b'));
  expect(reads).toHaveLength(2);
});

test('recent joins a reading in flight, unless that began too long ago', async () => {
  const answers = [reader.recent(remote), reader.recent(remote)];
  vi.advanceTimersByTime(10_001);
  answers.push(reader.recent(remote));
  await finish(found('a'));
  await finish(found('b'));
  expect(await Promise.all(answers)).toEqual(['a', 'a', 'b'].map(found));
});

test.each([
  ['a tip', 'start', found('a'), 4000],
  ['a missing branch', 'start', { outcome: 'no_branch' }, 4000],
  ['a failure', 'end', failure, 10_000],
])('%s is remembered for 10 s from its %s', async (_what, _from, reading, remaining) => {
  reader.recent(remote);
  await finish(reading, { after: 6000 });
  vi.advanceTimersByTime(remaining);
  expect(await reader.recent(remote)).toEqual(reading);
  expect(reads).toHaveLength(1);
  vi.advanceTimersByTime(1);
  reader.recent(remote);
  expect(reads).toHaveLength(2);
});

test.each([{ url: '/srv/other' }, { branch: 'next' }, { token: 't' }, { allowLocal: false }])(
  'a remote that differs in %j shares nothing',
  async (difference) => {
    reader.recent(remote);
    await finish(found('a'));
    const other = reader.recent({ ...remote, ...difference });
    await finish(failure);
    expect(await other).toEqual(failure);
  },
);

test('old readings are forgotten', async () => {
  for (let board = 0; board < 100; board += 1) {
    reader.recent({ ...remote, url: `/srv/${board}` });
    await finish(found('a'), { after: 1000 });
  }
  expect(reader.size).toBeLessThanOrEqual(11);
});
