import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { atOnce } from '@holdpoint/test-kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startServer } from '../../../../apps/server/test/command.ts';
import { machineWith } from '../../../../packages/firmware/test/machine.ts';
import { goodInput, startWithEndpoints } from './endpoints.ts';
import { makeHousehold, startOutside } from './household.ts';
import { ADDRESS_FIELDS, damage, junk, junkAfter, spoil, UNSTORABLE } from './junk.ts';
import { outcomeOf, send } from './send.ts';

/** For a longer search: FUZZ_RUNS=500 FUZZ_SEED=2 */
const [RUNS, SEED] = [Number(process.env.FUZZ_RUNS ?? 6), Number(process.env.FUZZ_SEED ?? 1)];
const SECRET = 's'.repeat(32);
/** Tried late, so that the others still find what they work on. */
const ENDS_THINGS = /close|stop|revoke|remove|reject|approve|task\/release|pause|delete|setRepository/i;
const FAULT = /INTERNAL_SERVER_ERROR|SERVICE_UNAVAILABLE|"code":("internal_error"|"unavailable"|-32603)/;

/** The built server on the instance's database, with a heap of 128 MiB and no compiler. */
async function startCapped({ database: { connection } }) {
  const { root, home } = machineWith('git');
  const { host, port, username, database } = connection;
  const env = {
    DATABASE_URL: `postgres://${username}@/${database}?${new URLSearchParams({ host })}`,
    PGPORT: String(port),
    PATH: process.env.PATH,
    HOME: home,
    NODE_OPTIONS: '--max-old-space-size=128',
    HOLDPOINT_SECRET: SECRET,
    HOLDPOINT_TRUST_PROXY: '127.0.0.1',
    HOLDPOINT_SIGN_UP: 'open',
    HOLDPOINT_METRICS_TOKEN: SECRET,
    HOLDPOINT_LOG_LEVEL: 'error',
    HOLDPOINT_AGENT_READS_PER_HOUR: '999999',
    HOLDPOINT_AGENT_REQUESTS_PER_DAY: '999999',
    HOLDPOINT_AGENT_OPEN_REQUESTS: '999999',
  };
  const { url, child } = await startServer(join(root, 'data'), { env });
  const errors = [];
  child.stderr.on('data', (line) => errors.push(String(line).slice(0, 600)));
  return { url, errors };
}

/** A good request with one field replaced or added, or with its frame damaged. */
function attemptsOn(endpoint, values) {
  const { properties = {} } = endpoint.schema;
  const fields = [...Object.keys(properties), '__proto__'].map((field) =>
    (ADDRESS_FIELDS.includes(field) ? junkAfter(values[field]) : junk).map((json) => ({ field, json })),
  );
  const [usual] = endpoint.callers;
  const caller = fc.constantFrom(usual, usual, ...endpoint.callers, 'nobody');
  const change = fc.oneof({ weight: 2, arbitrary: fc.oneof(...fields) }, { weight: 1, arbitrary: damage });
  const examples = Object.entries(properties)
    .filter(([field]) => !ADDRESS_FIELDS.includes(field))
    .flatMap(([field, schema]) => {
      const isNumber = /"(integer|number)"/.test(JSON.stringify(schema));
      return UNSTORABLE[isNumber ? 'number' : 'string'].map((json) => [usual, { field, json }]);
    });
  return { caller, change, examples };
}

function requestFor(endpoint, values, { field, json, ...harm }) {
  const good = goodInput(endpoint, values);
  return field ? endpoint.request({ ...good, [field]: json }) : spoil(endpoint.request(good), harm);
}

/** Sends a body without end, and gives the status of the answer, if the server sent one before it hung up. */
async function sendEndlessly(url, { method, path }, credentials) {
  const call = request(url, { method, path, headers: { ...credentials, 'content-type': 'application/json' } });
  const chunk = Buffer.alloc(256 * 1024, ' ');
  const pour = () => call.write(chunk, (error) => error || call.destroyed || setImmediate(pour));
  call.on('error', () => {});
  pour();
  const [response] = await once(call, 'response').catch(() => []);
  call.destroy();
  return response?.statusCode;
}

test('no input makes a server with little memory fail or hang', { timeout: 120_000 + RUNS * 5000 }, async () => {
  using outside = await startOutside();
  const started = await startWithEndpoints({ secret: SECRET, metricsToken: SECRET });
  await using instance = started.instance;
  const { values, credentials } = await makeHousehold(instance, 'ada', 'Quokka', outside);
  const { url, errors } = await startCapped(instance);
  // Whatever ends the session goes last.
  const isLast = ({ name }) => name.endsWith('/sign-out');
  const endpoints = started.endpoints
    .filter((endpoint) => !isLast(endpoint))
    .sort((a, b) => ENDS_THINGS.test(a.name) - ENDS_THINGS.test(b.name));
  const [outcomes, failures] = [new Set(), []];

  async function tryOut(endpoint) {
    const { caller, change, examples } = attemptsOn(endpoint, values);
    const property = fc.asyncProperty(caller, change, async (who, how) => {
      const answer = await send(url, requestFor(endpoint, values, how), credentials[who]).catch((error) => {
        // Over 16 KiB of URL is refused while it is still being written.
        if (/EPIPE|ECONNRESET/.test(error.code) && JSON.stringify(how).length > 5000) return { status: 431, text: '' };
        throw error;
      });
      outcomes.add(`${who} ${outcomeOf(answer)}`);
      if (answer.status >= 500 || FAULT.test(answer.text)) throw new Error(`${answer.status} ${answer.text}`);
    });
    const numRuns = examples.length + RUNS;
    const seed = [...endpoint.name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, SEED);
    const { counterexample, errorInstance } = await fc.check(property, { seed, numRuns, examples, endOnFailure: true });
    if (counterexample)
      failures.push(`${endpoint.name} ${JSON.stringify(counterexample).slice(0, 150)} ${errorInstance}`);
  }
  for (const endpoint of endpoints) await tryOut(endpoint);

  // Were the credentials no good, or every input refused at the door, the above would show nothing.
  const kinds = Object.keys(credentials);
  expect.soft([...outcomes]).toEqual(expect.arrayContaining([...kinds, 'nobody'].map((kind) => `${kind} ok`)));

  const byRoute = new Map(
    endpoints.map((endpoint) => {
      const call = endpoint.request(goodInput(endpoint, values));
      return [call.path.replace(/(?<=^\/trpc).*|\?.*/, ''), { call, as: credentials[endpoint.callers[0]] }];
    }),
  );
  for (const [route, { call, as }] of byRoute)
    expect.soft((await sendEndlessly(url, { ...call, method: 'POST' }, as)) ?? 413, route).toBeLessThan(500);

  // Together these are more than the heap, and as objects they would be forty times that.
  const flood = { method: 'POST', path: '/mai/post', body: `{"a":[${'{},'.repeat(690_000)}0]}` };
  const answers = await atOnce(80, () => send(url, flood, credentials.worker).then(outcomeOf, () => 'unavailable'));
  expect.soft(new Set([...answers, 'unavailable'])).toEqual(new Set(['invalid_request', 'unavailable']));

  for (const [name, kind] of [
    ['account.get', 'session'],
    ['account.get', 'apiKey'],
    ['agent:context', 'agent'],
    ['POST:/mai/worker/status', 'worker'],
  ]) {
    const call = endpoints.find((endpoint) => endpoint.name === name).request({});
    expect.soft(outcomeOf(await send(url, call, credentials[kind])), `${kind}, afterwards`).toBe('ok');
  }
  for (const endpoint of started.endpoints.filter(isLast)) await tryOut(endpoint);
  expect({ failures, errors }).toEqual({ failures: [], errors: [] });
});
