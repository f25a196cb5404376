import { randomUUID } from 'node:crypto';
import { type Given, Refusal } from '@holdpoint/domain';
import { only, type Transaction } from '../connection.ts';
import { lockEach } from '../locks.ts';
import type { Selected, Selection } from '../selection.ts';
import type { Aggregate, Changed, Parcel, Recorded } from './aggregate.ts';
import { type Drawn, draw, withIds } from './ids.ts';

export type Answer = { result: unknown } | { error: unknown };

/** Locks and loads for all the commands at once, and decides them one by one. It leaves the sending to a transaction. */
export function decideBatch<Command, State, Changes extends Recorded, Rows>(
  aggregate: Aggregate<Command, State, Changes, Rows>,
  parcels: readonly Parcel<Command>[],
) {
  type First = Rows & { locks: { missed: number[] }; drawn: Drawn };
  const kinds = parcels.flatMap(({ commands }) => commands.flatMap(aggregate.newIds));

  function first(sql: Transaction) {
    const ids = parcels.map(({ id }) => id);
    // The time comes last, so that nothing which was loaded lies after it.
    return {
      locks: [lockEach(sql, aggregate.name, ids)],
      ...aggregate.select(sql, parcels),
      drawn: [draw(sql, kinds)],
    } as Selection<First>;
  }

  /** Its result has the answers by parcel, in the commands' order, and none for a parcel whose lock was taken. */
  async function work(sql: Transaction, rows: Selected<First>) {
    const { locks, drawn } = rows as Selected<Pick<First, 'locks' | 'drawn'>>;
    const [{ missed }, { now, ids }] = [only(locks), only(drawn)];
    const answers = new Map<number, Answer[]>();
    const loaded: (Parcel<Command> & { state: State })[] = [];
    for (const parcel of parcels.filter(({ id }) => !missed.includes(id))) {
      try {
        loaded.push({ state: await aggregate.assemble(sql, rows as Selected<Rows>, parcel), ...parcel });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        answers.set(parcel.id, Array(parcel.commands.length).fill({ error }));
      }
    }
    const changed = await withIds(sql, { kinds, ids }, (nextId) =>
      loaded.map(({ id, commands, state }): Changed<Changes> => {
        const decided = decideEach(state, commands, { now, nextId, newClaimToken: randomUUID });
        answers.set(id, decided.answers);
        return { id, changes: decided.changes };
      }),
    );
    return {
      result: answers,
      events: changed.flatMap(({ changes }) => changes.events),
      writes: aggregate.write(sql, changed),
      hints: changed.flatMap(({ id, changes }) => aggregate.hints(id, changes)),
    };
  }

  /** Each command sees what those before it changed. One that is refused, or throws, changes nothing and troubles no other. */
  function decideEach(loaded: State, commands: readonly Command[], given: Given) {
    const accepted: Changes[] = [];
    let state = loaded;
    const answers = commands.map((command): Answer => {
      try {
        const decision = aggregate.decide(state, command, given);
        if (!decision.ok) return { error: decision.refusal };
        accepted.push(decision.changes);
        state = aggregate.apply(state, decision.changes);
        return { result: decision.result };
      } catch (error) {
        return { error };
      }
    });
    return { answers, changes: aggregate.merge(accepted) };
  }

  return { first, work };
}

/** The result of a batch of one command. */
export function onlyResult(answers: Map<number, Answer[]>): unknown {
  const answer = only([...answers.values()].flat());
  if ('error' in answer) throw answer.error;
  return answer.result;
}
