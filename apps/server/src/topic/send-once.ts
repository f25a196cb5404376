import { randomUUID } from 'node:crypto';
import { Failure } from './failure.ts';
import { explain, type Flags } from './run.ts';

export interface SendFlags extends Flags {
  file?: string;
  idempotencyKey?: string;
}

/** Sends under a key, the caller's or a new one, so that a message whose answer was lost can safely be sent again. */
export async function sendOnce<Answer>(flags: SendFlags, send: (key: string) => Promise<Answer>): Promise<Answer> {
  const key = flags.idempotencyKey ?? randomUUID();
  try {
    return await send(key);
  } catch (error) {
    const { reason, message } = explain(error);
    if (reason !== 'unreachable') throw error;
    const how = flags.idempotencyKey === undefined ? `with --idempotency-key ${key}` : 'as it is';
    throw new Failure(reason, `${message} Run the command again ${how}: if it did arrive, nothing is added twice.`);
  }
}
