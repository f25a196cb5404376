import type { AnswerOf, InputOf, Operation } from './operations.ts';

/** Who called, and with which of their credentials. */
export type Identity =
  | { kind: 'session'; id: number }
  | { kind: 'apiKey' | 'agent'; id: number; token: string }
  | { kind: 'worker'; id: string }
  | { kind: 'stranger'; id?: undefined };

/** `unknown` is no answer, or one that says to try again: the call may have taken effect, or may do so yet. */
export type Told<Answer> =
  | { outcome: 'accepted'; answer: Answer; code?: undefined }
  | { outcome: 'refused' | 'unknown'; answer?: undefined; code: string };

/** One try. Its times are milliseconds on the harness's own steady clock. */
export type Call<Op extends Operation = Operation> = Op extends Operation
  ? { op: Op; by: Identity; server: string; input: InputOf<Op>; sentAt: number; endedAt: number } & Told<AnswerOf<Op>>
  : never;

export const STILL_OPEN = { outcome: 'unknown', code: 'open', answer: undefined, endedAt: Number.POSITIVE_INFINITY };

export type AcceptedCall<Op extends Operation> = Call<Op> & { outcome: 'accepted' };

export function callsOf<Op extends Operation>(history: readonly Call[], ...ops: Op[]): Call<Op>[] {
  return history.filter((call) => (ops as Operation[]).includes(call.op)) as Call<Op>[];
}

export function acceptedOf<Op extends Operation>(history: readonly Call[], ...ops: Op[]): AcceptedCall<Op>[] {
  return callsOf(history, ...ops).filter((call) => call.outcome === 'accepted') as AcceptedCall<Op>[];
}

/** The history as its callers knew it at one moment. Whatever ended later was still open then. */
export function asKnownAt(history: readonly Call[], moment: number): Call[] {
  return history.map((call) => (call.endedAt <= moment ? call : ({ ...call, ...STILL_OPEN } as Call)));
}
