import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Admission } from '../src/gate/admission.ts';
import { DatabaseProbe } from '../src/gate/database-probe.ts';

function arrive(admission, network) {
  const turn = { network, heard: [], start: () => turn.heard.push('start'), refuse: () => turn.heard.push('refuse') };
  admission.enter(turn);
  return turn;
}

test('each request that stays is started or refused once, within the bounds, and no place is lost or left empty', () => {
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('a', 'a', 'b', 'c') },
    { weight: 3, arbitrary: fc.nat() },
    fc.constant(null),
  );
  const property = fc.property(fc.array(step, { maxLength: 100, size: 'max' }), (steps) => {
    const admission = new Admission({ working: { each: 2, all: 3 }, queued: 4 });
    const turns = [];
    let now = 0;
    function tick() {
      now++;
      admission.tick();
    }
    for (const step of steps) {
      if (step === null) tick();
      else if (typeof step === 'string') turns.push(arrive(admission, step));
      else if (turns.length > 0) admission.leave(Object.assign(turns[step % turns.length], { hasLeft: true }));

      for (const turn of turns) if (turn.heard[0] === 'start') turn.startedAt ??= now;
      const working = turns.filter(({ hasLeft, startedAt }) => !hasLeft && now - startedAt < 2);
      const waiting = turns.filter(({ hasLeft, heard }) => !hasLeft && heard.length === 0);
      const shareOf = (turn) => working.filter(({ network }) => network === turn.network).length;
      expect(working.length <= 3 && working.every((turn) => shareOf(turn) <= 2)).toBe(true);
      expect(waiting.every((turn) => working.length === 3 || shareOf(turn) === 2)).toBe(true);
      // Each further network is assured of one place in the queue.
      expect(waiting.length).toBeLessThanOrEqual(4 + 2);
    }
    for (let n = 0; n < 8; n++) tick();
    expect(turns.every(({ hasLeft, heard }) => heard.length === 1 || (hasLeft && heard.length === 0))).toBe(true);
    expect(admission.isIdle).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('networks take turns', () => {
  const admission = new Admission({ working: { each: 1, all: 1 }, queued: 100 });
  const turns = [...'aaaab'].map((network) => arrive(admission, network));
  admission.leave(turns[0]);
  admission.leave(turns[1]);
  expect(turns.map(({ heard }) => heard.join())).toEqual(['start', 'start', '', '', 'start']);
});

test('a line that is late refuses newcomers at once, and gives up on its own in the end', () => {
  const admission = new Admission({ working: { each: 1, all: 1 }, queued: 100 });
  const turns = [...'aaaaa'].map((network) => arrive(admission, network));
  for (let n = 0; n < 3; n++) admission.tick();
  expect(arrive(admission, 'a').heard).toEqual(['refuse']);
  for (let n = 0; n < 3; n++) admission.tick();
  expect(turns.map(({ heard }) => heard.join())).toEqual(['start', 'start', 'start', 'refuse', 'refuse']);
});

test('the database is slow while it has not answered for over three ticks, and one lost answer is not that', async () => {
  const pings = [];
  const probe = new DatabaseProbe(() => new Promise((resolve) => pings.push(resolve)));
  probe.tick(true);
  expect(pings).toEqual([]);

  const verdicts = [false, true, true, true].map((isIdle) => {
    probe.tick(isIdle);
    return probe.isSlow;
  });
  expect(verdicts).toEqual([false, false, false, true]);
  await pings.at(-1)();
  expect(probe.isSlow).toBe(false);
});
