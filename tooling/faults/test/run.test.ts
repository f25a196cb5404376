import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { check } from '../src/check/check.ts';
import { missingProgress } from '../src/check/progress.ts';
import { missingRecovery } from '../src/check/recovery.ts';
import { dealFaults, FAULTS } from '../src/faults.ts';
import { totalOf } from '../src/inject.ts';
import { Random } from '../src/random.ts';
import { describeOutcome } from '../src/report.ts';
import { runFaults } from '../src/run.ts';
import { DOCTORINGS } from './doctorings.ts';

describe('a short run', () => {
  let outcome;
  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), 'holdpoint-faults-'));
    outcome = await runFaults({ seed: 'suite', faults: 25, folder }).finally(() => rm(folder, { recursive: true }));
  }, 400_000);

  test('ends with no violation', () => {
    expect(outcome.violations, describeOutcome(outcome)).toEqual([]);
    expect(totalOf(outcome.tally)).toBeGreaterThanOrEqual(25);
  });

  test.for(DOCTORINGS)('is found to break the rule of %s when %s', ([rule, , sign, doctor]) => {
    const evidence = structuredClone(outcome.evidence);
    doctor(evidence);
    expect(check(evidence)).toContainEqual({ rule, message: expect.stringMatching(sign) });
  });

  test('would have shown nothing without its deploys, or with a server that never came back', () => {
    const { history } = outcome.evidence;
    expect(missingProgress(history.filter(({ input }) => input?.kind !== 'deploy_result'))).toEqual([
      'There were no deploys succeeded.',
    ]);
    const byOne = history.filter(({ server, by }) => server === 'server-1' || by.kind !== 'agent');
    expect(missingRecovery(byOne, ['server-1', 'server-2'])).toEqual([
      'After the last fault, server-2 accepted no write from any agent.',
    ]);
  });
});

test('a seed fixes the order of faults, which begins with every kind', () => {
  const deal = (seed) => {
    const deck = dealFaults(new Random(seed));
    return Array.from({ length: 200 }, () => deck.next().value.name);
  };
  expect(deal('a')).toEqual(deal('a'));
  expect(deal('a')).not.toEqual(deal('b'));
  expect(new Set(deal('a').slice(0, FAULTS.length)).size).toBe(FAULTS.length);
});
