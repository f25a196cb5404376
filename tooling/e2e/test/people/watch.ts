import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';

/** Collects the data of each server-sent event, and returns once the first has come. */
export async function watch({ url }, { cookie }) {
  const request = get(`${url}/trpc/live.changes`, { headers: { accept: 'text/event-stream', cookie } });
  const [response] = await once(request, 'response');
  const events = [];
  createInterface(response)
    .on('line', (line) => /^data: .*"(type|message)"/.test(line) && events.push(JSON.parse(line.slice(6))))
    .on('error', () => {});
  await expect.poll(() => events, { timeout: 10_000 }).not.toEqual([]);
  return {
    events,
    hears: (event) => expect.poll(() => events, { timeout: 10_000 }).toContainEqual(expect.objectContaining(event)),
    [Symbol.dispose]: () => request.destroy(),
  };
}
