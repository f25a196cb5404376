import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyLedgerChanges,
  creditsFor,
  decideInLedger,
  expireFlux,
  grantFlux,
  mergeLedgerChanges,
  releaseFlux,
  reserveFlux,
  settleFlux,
} from '../src/index.ts';

const by = { kind: 'person', id: 1, name: 'ana', via: 'session' };
const EMPTY = { ownerId: 1, balance: 0, reservations: new Map(), writeOffs: [] };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const int = (min, max) => fc.integer({ min, max });
const stepOf = (type, fields) => fc.record({ type: fc.constant(type), ...fields });

const steps = fc.array(
  fc.oneof(
    stepOf('grant', { credits: int(-30, 90) }),
    stepOf('reserve', { least: int(1, 10), extra: int(0, 30), seconds: int(1, 100) }),
    stepOf('settle', { pick: fc.nat(), tokens: int(0, 60_000) }),
    stepOf('release', { pick: fc.nat() }),
    stepOf('wait', { seconds: int(0, 40) }),
  ),
  { maxLength: 60, size: 'max' },
);

/** The rules, beside a model that knows only a balance and what each generation holds until when. */
function play(steps, seen) {
  const model = { balance: 0, holds: new Map() };
  const free = () => model.balance - sum([...model.holds.values()].map(({ credits }) => credits));
  const [ids, history] = [[], []];
  let [ledger, clock] = [EMPTY, 0];

  function run(command) {
    const decision = decideInLedger(ledger, command, {
      now: new Date(clock * 1000),
      newClaimToken: () => `r${ids.length}`,
    });
    if (!decision.ok) return 'refused';
    history.push(decision.changes);
    ledger = applyLedgerChanges(ledger, decision.changes);
    for (const { action } of decision.changes.events) seen.add(action);
    return decision.result;
  }

  // Also one that has ended, since answers come late and twice.
  const recent = (pick) => ids.at(-1 - (pick % 3)) ?? 'none';
  const MOVES = {
    grant({ credits }) {
      const isAllowed = credits !== 0 && free() + credits >= 0;
      if (isAllowed) model.balance += credits;
      expect(run(grantFlux({ by, credits, note: '' }))).toBe(isAllowed ? model.balance : 'refused');
    },
    reserve({ least, extra, seconds }) {
      const id = run(reserveFlux({ by, least, most: least + extra, seconds }));
      expect(id === 'refused').toBe(free() < least);
      if (id === 'refused') return;
      model.holds.set(id, { credits: Math.min(least + extra, free()), until: clock + seconds });
      ids.push(id);
    },
    settle({ pick, tokens }) {
      const [id, price] = [recent(pick), Math.ceil(tokens / 1000) || 1];
      const charge = model.holds.delete(id) ? Math.min(price, free()) : 0;
      model.balance -= charge;
      seen.add(charge === price ? 'paid in full' : charge > 0 ? 'paid in part' : 'settled late');
      expect(run(settleFlux(id, { by, tokens, isEstimate: false, tokensPerCredit: 1000 }))).toBe(charge);
    },
    release({ pick }) {
      model.holds.delete(recent(pick));
      run(releaseFlux(recent(pick), by));
    },
    wait({ seconds }) {
      clock += seconds;
      for (const [id, { until }] of model.holds) if (until <= clock) model.holds.delete(id);
      run(expireFlux());
    },
  };

  for (const step of steps) {
    MOVES[step.type](step);
    expect(free()).toBeGreaterThanOrEqual(0);
    expect(ledger.balance).toBe(model.balance);
    expect([...ledger.reservations].map(([id, it]) => [id, it.credits])).toEqual(
      [...model.holds].map(([id, it]) => [id, it.credits]),
    );
  }
  return { ledger, changes: mergeLedgerChanges(history) };
}

test('in any order of events the ledger agrees with its model, adds up, and is never overdrawn', () => {
  const seen = new Set();
  fc.assert(
    fc.property(steps, (steps) => {
      const { ledger, changes } = play([...steps, { type: 'wait', seconds: 100 }], seen);
      expect(ledger.reservations.size).toBe(0);
      expect(sum(changes.entries.map(({ credits }) => credits))).toBe(ledger.balance);
      expect(changes.events).toHaveLength(
        2 * changes.opened.length + changes.entries.filter((it) => it.grantedBy).length,
      );
      expect(applyLedgerChanges(EMPTY, changes)).toEqual(ledger);
    }),
    { seed: 6, numRuns: 300 },
  );
  expect([...seen].sort()).toEqual([
    ...['flux.expired', 'flux.granted', 'flux.released', 'flux.reserved', 'flux.settled'],
    ...['paid in full', 'paid in part', 'settled late'],
  ]);
});

test('the price is rounded up', () => {
  expect([0, 1, 1000, 1001, 2000].map((tokens) => creditsFor(tokens, 1000))).toEqual([1, 1, 1, 2, 2]);
});
