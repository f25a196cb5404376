import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';

export const CURRENT = { pin: '2026-07-28' };

/** The official client, connected as this agent until the test ends. */
export async function connectMcp({ url, headers }, mode = CURRENT, options = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation: { mode } });
  onTestFinished(() => client.close());
  const transport = new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit: { headers }, ...options });
  await client.connect(transport);
  return {
    client,
    /** `code` is `ok`, or the error's. */
    async call(name, input = {}) {
      const { isError, structuredContent: data, content } = await client.callTool({ name, arguments: input });
      return { code: isError ? data.error.code : 'ok', data, content };
    },
  };
}
