import type { Evidence } from './evidence.ts';

/** PostgreSQL's classes for bad data, a broken constraint, a deadlock, a bad statement and its own errors. */
const FAULTY_STATES = /^(22|23|40P01|42|XX)/;
const FAULTY_TYPES = ['TypeError', 'RangeError', 'ReferenceError'];

/** No server ended by itself or answered 500. The worker API says 503 for any failure, so the logs are read too. */
export function* checkFailures({ history, logs, incidents }: Evidence): Generator<string> {
  yield* incidents;
  for (const { op, server, code } of history) {
    if (code?.startsWith('HTTP') && code !== 'HTTP 503') yield `${server} answered ${op} with ${code}.`;
  }
  for (const line of logs.filter((text) => text.startsWith('{'))) {
    const { err, msg } = JSON.parse(line);
    for (const { type, code, message } of [err, err?.cause].filter(Boolean)) {
      if (FAULTY_TYPES.includes(type) || FAULTY_STATES.test(code)) yield `A server logged "${msg}": ${message}`;
    }
  }
}
