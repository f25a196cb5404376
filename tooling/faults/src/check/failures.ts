import type { Evidence } from './evidence.ts';

/** What an error says, somewhere along its causes, when an injected fault explains it. */
const OUTAGE =
  /\b(E(CONN[A-Z]+|PIPE|NOENT|AGAIN)|CONNECTION_[A-Z]+|[A-Z]+_TIMEOUT)\b|the database system is|terminating connection|is shutting down/;
/** PostgreSQL's classes for bad data, a broken constraint, a deadlock, a bad statement and its own errors. */
const FAULTY_STATES = /^(22|23|40P01|42|XX)/;
const FAULTY_TYPES = ['TypeError', 'RangeError', 'ReferenceError'];

/** No server ended by itself, answered 500, or logged an error that cannot come from an outage. */
export function* checkFailures({ history, logs, incidents }: Evidence): Generator<string> {
  yield* incidents;
  for (const { op, server, code } of history) {
    if (code?.startsWith('HTTP') && code !== 'HTTP 503') yield `${server} answered ${op} with ${code}.`;
  }
  // A server that is killed may leave half a line.
  for (const line of logs.filter((text) => /^\{.*"err":.*"msg":.*"\}$/.test(text))) {
    const { err, msg } = JSON.parse(line);
    // The worker API says 503 whatever went wrong, so only its log tells a bug from an outage.
    const isHidden = msg === 'Could not answer a worker.' && !OUTAGE.test(line);
    if (isHidden || FAULTY_TYPES.includes(err.type) || FAULTY_STATES.test(err.code))
      yield `A server logged "${msg}": ${err.message}`;
  }
}
