import { createHash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import type { MaiClient } from '@holdpoint/mai-client';
import type { Config } from '../config.ts';
import { Problem } from '../problem.ts';
import { answerOf, inTime } from '../server.ts';

export type Credentials = Pick<Config, 'board_id' | 'worker_id' | 'secret' | 'verification_code'>;

/** Makes this machine's secret and asks to join the board. Only the secret's hash is sent. */
export async function register(client: MaiClient, board_id: number, name = hostname()): Promise<Credentials> {
  const secret = randomBytes(32).toString('hex');
  const secret_sha256 = createHash('sha256').update(secret).digest('hex');
  const body = { board_id, name, os: process.platform, arch: process.arch, secret_sha256 };
  const answer = await answerOf(client.POST('/worker/register', { body, signal: inTime() }));
  if (answer._res === 'err') throw new Problem(answer.message);
  return { board_id, secret, worker_id: answer.worker_id, verification_code: answer.verification_code };
}
