import type { IncomingHttpHeaders } from 'node:http';
import type { Store } from '@holdpoint/store';
import type { Caller } from '../context.ts';
import { workerId } from '../fields.ts';
import { sha256 } from './tokens.ts';

const ANONYMOUS: Caller = { kind: 'anonymous' };

export async function identifyKey(store: Store, key: string): Promise<Caller> {
  const account = await store.people.findByKey(sha256(key));
  return account ? { kind: 'apiKey', account } : ANONYMOUS;
}

export async function identifyWorker(store: Store, headers: IncomingHttpHeaders): Promise<Caller> {
  const credentials = workerCredentials(headers);
  const worker = credentials && (await store.workers.known.find(credentials));
  return worker ? { kind: 'worker', ...worker } : ANONYMOUS;
}

/** The worker that had these credentials a moment ago. Whoever relies on this must check that it is still approved. */
export function recallWorker(store: Store, headers: IncomingHttpHeaders): Caller | undefined {
  const credentials = workerCredentials(headers);
  const worker = credentials && store.workers.known.recall(credentials);
  return worker && { kind: 'worker', ...worker };
}

function workerCredentials({ 'x-mai-worker-id': sentId, 'x-mai-secret': secret }: IncomingHttpHeaders) {
  const id = workerId.safeParse(sentId).data;
  return id && typeof secret === 'string' ? { id, secretSha256: sha256(secret) } : undefined;
}

export async function identifyAgent(
  store: Store,
  authorization: string | undefined,
  via: 'api' | 'mcp',
): Promise<Caller> {
  const token = bearerToken(authorization);
  const agent = token && (await store.agents.find(sha256(token)));
  return agent ? { kind: 'agent', agent, via } : ANONYMOUS;
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^bearer\s+(\S+)/i.exec(authorization ?? '')?.[1];
}
