import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Database } from './database.ts';
import { startModel } from './model.ts';
import { Server } from './server.ts';

/** So tight that every agent runs into them within seconds. */
export const AGENT_LIMITS = { reads: 12, requests: 6, builds: 2, openRequests: 3, openBuilds: 1, agents: 2 };
export const TOKENS_PER_CREDIT = 1000;

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Two servers of the built `command` on one database, with all their files in `folder`. */
export async function startRig(folder: string, command: string) {
  const database = new Database(join(folder, 'database'));
  const first = new Server('server-1', { folder, command, database });
  const second = new Server('server-2', { folder, command, database });
  const [model] = await Promise.all([startModel(), first.listen(), second.listen()]);
  const origin = first.url;
  const settings = {
    HOLDPOINT_URL: origin,
    HOLDPOINT_SECRET: randomBytes(32).toString('hex'),
    HOLDPOINT_TRUST_PROXY: '127.0.0.1',
    HOLDPOINT_LOG_LEVEL: 'warn',
    HOLDPOINT_AGENT_READS_PER_HOUR: String(AGENT_LIMITS.reads),
    HOLDPOINT_AGENT_REQUESTS_PER_DAY: String(AGENT_LIMITS.requests),
    HOLDPOINT_AGENT_BUILDS_PER_DAY: String(AGENT_LIMITS.builds),
    HOLDPOINT_AGENT_OPEN_REQUESTS: String(AGENT_LIMITS.openRequests),
    HOLDPOINT_AGENT_OPEN_BUILDS: String(AGENT_LIMITS.openBuilds),
    HOLDPOINT_AGENTS_PER_PERSON: String(AGENT_LIMITS.agents),
    HOLDPOINT_AI_PROVIDER: 'openai-compatible',
    HOLDPOINT_AI_MODEL: 'scripted',
    HOLDPOINT_AI_BASE_URL: model.baseUrl,
    HOLDPOINT_AI_TOKENS_PER_CREDIT: String(TOKENS_PER_CREDIT),
    HOLDPOINT_AI_TIMEOUT_SECONDS: '10',
  };

  async function close(): Promise<void> {
    model.close();
    await Promise.all([first.close(), second.close()]);
    await database.stop();
  }

  try {
    await database.start();
    // Side by side, so that they also race to migrate.
    const banners = await Promise.all([first.start(settings), second.start(settings)]);
    const setupTokens = banners.flatMap((banner) => /\/setup#(\S+)/.exec(banner)?.[1] ?? []);
    return { folder, database, servers: [first, second] as const, origin, setupTokens, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}
