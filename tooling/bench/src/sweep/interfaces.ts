import { createClient } from '@holdpoint/client';
import { PASSWORD } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { request } from 'undici';
import type { Headers } from '../load.ts';
import { COMMAND, type Product } from '../product.ts';
import type { Stopwatch } from './stopwatch.ts';

/** The ways into an instance. Each call is timed under its own name, with any `variant` after a comma, and must succeed. */
export function timedInterfaces({ url, owner, data }: Product, apiKey: string, { time }: Stopwatch) {
  const nameOf = (name: string, variant?: string) => (variant ? `${name}, ${variant}` : name);

  async function send(name: string, path: string, headers: Headers, body: string | null = null) {
    const method = body === null ? 'GET' : 'POST';
    const { status, text } = await time(name, async () => {
      const response = await request(new URL(path, url), { method, headers, body });
      return { status: response.statusCode, text: await response.body.text() };
    });
    if (status !== 200 || text.startsWith('{"_res":"err"')) throw new Error(`${name}: HTTP ${status} ${text}`);
    return text;
  }

  const client = (variant?: string, cookie = owner.cookie) =>
    createClient({
      url,
      headers: { cookie, origin: url },
      async fetch(address, init) {
        const procedure = new URL(String(address)).pathname.replace('/trpc/', '');
        const [headers, body] = [init?.headers as Headers, init?.method === 'POST' ? String(init.body ?? '') : null];
        return new Response(await send(nameOf(procedure, variant), String(address), headers, body));
      },
    });

  return {
    api: client(),
    client,

    /** GET without a body, POST with one. */
    async mai<Answer>(path: string, headers: Headers, body?: object, variant?: string): Promise<Answer> {
      const name = nameOf(`/mai${path.split('?')[0]}`, variant);
      const asJson = { ...headers, 'content-type': 'application/json' };
      return JSON.parse(await send(name, `/mai${path}`, asJson, body && JSON.stringify(body)));
    },

    download: (name: string, path = name) => send(name, path, { cookie: owner.cookie }),

    /** Until the first event. */
    subscribe: (procedure: string) =>
      time(procedure, async () => {
        const { statusCode, body } = await request(`${url}/trpc/${procedure}`, { headers: { cookie: owner.cookie } });
        if (statusCode === 200) for await (const chunk of body) return { text: String(chunk) };
        throw new Error(`${procedure}: HTTP ${statusCode}`);
      }),

    holdpoint(group: 'topic' | 'user', command: string, ...args: string[]) {
      const env = { DATABASE_URL: undefined, HOLDPOINT_DATA: data, HOLDPOINT_URL: url, HOLDPOINT_API_KEY: apiKey };
      return time(`holdpoint ${group} ${command}`, async () => ({
        text: (await execa(process.execPath, [COMMAND, group, command, ...args], { env, input: PASSWORD })).stdout,
      }));
    },
  };
}
