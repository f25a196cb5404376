import { readFile } from 'node:fs/promises';
import * as Schema from 'effect/Schema';
import { replaceFile } from './durable-files.ts';
import type { Layout } from './layout.ts';

/** What the daemon remembers across restarts. It holds no secret. */
const State = Schema.fromJsonString(
  Schema.Struct({
    format: Schema.Literal(1),
    /** Versions that are never installed, each with the reason. */
    blocked: Schema.Record(Schema.String, Schema.String),
    /** The server refuses pending and revoked machines alike; having been accepted once tells them apart. */
    accepted_as: Schema.NullOr(Schema.String),
    /** Set while a new version is started, in case it takes the process down. */
    switching_to: Schema.NullOr(Schema.String),
  }),
);
export type State = typeof State.Type;

const BLANK: State = { format: 1, blocked: {}, accepted_as: null, switching_to: null };

/** Losing it costs only a second look at a bad release, so it never keeps the daemon from starting. */
export function readState({ state: path }: Layout): Promise<State> {
  return readFile(path, 'utf8')
    .then(Schema.decodeUnknownSync(State))
    .catch(() => BLANK);
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes take turns, so that none overwrites another. */
export function changeState(layout: Layout, change: (state: State) => Partial<State>): Promise<void> {
  const changed = lastChange.then(async () => {
    const state = await readState(layout);
    await replaceFile(layout.state, Schema.encodeSync(State)({ ...state, ...change(state) }), 0o644);
  });
  lastChange = changed.catch(() => {});
  return changed;
}
