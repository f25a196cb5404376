import { type AcceptedCall, type Call, callsOf } from '../load/history.ts';
import type { Operation } from '../load/operations.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import type { Rows } from './rows.ts';

/** What a write left in the database. Its `key` ties it to the calls that may have made it. */
interface Trace {
  key: unknown;
  value?: unknown;
}

interface Write<Op extends Operation> {
  ops: Op[];
  key(call: Call<Op>): unknown;
  traces(rows: Rows): Trace[];
  /** What an answer said of its trace, such as its id. */
  value?(call: AcceptedCall<Op>): unknown;
  /** Calls with one key are repeats of one write. */
  isRepeatable?: true;
  /** Whether an accepted call may have found nothing to do. */
  mayLeaveNoTrace?(call: Call<Op>): boolean;
  /** Whether a refusal also tells that no earlier try took effect. */
  settles?(call: Call<Op>): boolean;
}

/** Counts one kind of write: at least as many traces as were acknowledged, and at most as many as may have arrived. */
export function write<Op extends Operation>(what: string, spec: Write<Op>) {
  return function* ({ history, rows }: Evidence): Generator<string> {
    const calls = groupBy(callsOf(history, ...spec.ops), (call) => String(spec.key(call)));
    const traces = groupBy(spec.traces(rows), ({ key }) => String(key));
    for (const key of new Set([...calls.keys(), ...traces.keys()])) {
      const [tries, found] = [calls.of(key), traces.of(key)];
      const accepted = tries.filter(({ outcome }) => outcome === 'accepted') as AcceptedCall<Op>[];
      const open = tries.some((call) => spec.settles?.(call))
        ? []
        : tries.filter(({ outcome }) => outcome === 'unknown');
      const cap = spec.isRepeatable ? 1 : Number.POSITIVE_INFINITY;
      const certain = accepted.filter((call) => !spec.mayLeaveNoTrace?.(call));
      const least = Math.min(cap, certain.length);
      const most = Math.min(cap, accepted.length + open.length);
      const wrong = certain.find((call) => {
        const said = spec.value?.(call);
        return said !== undefined && !found.some(({ value }) => value === said);
      });

      if (found.length < least || found.length > most) {
        const told = tries.map(({ outcome, code }) => code ?? outcome).join(', ') || 'nothing was sent';
        yield `${what} ${key} is there ${found.length} times. Its callers were told: ${told}.`;
      } else if (wrong) {
        yield `${what} ${key} was answered with ${spec.value?.(wrong)}, and the database has ${found.map(({ value }) => value)}.`;
      }
    }
  };
}
