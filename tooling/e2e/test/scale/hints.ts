import { expect } from 'vitest';

/** That a hint from one server's store wakes a watch in another's. Topics are named, as no slow poll or catching up does. */
export async function expectHint(from, to) {
  const hint = { channel: 'board:999999', topicIds: [7] };
  using watch = to.feed.watch([hint.channel]);
  const next = () => {
    from.feed.publish([hint]);
    return watch.next(300);
  };
  await expect.poll(next, { timeout: 30_000, interval: 1 }).toEqual([hint]);
}
