import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, connect, type Pool } from '../connection.ts';
import type { Log } from '../log.ts';
import { OperatorError } from '../operator-error.ts';
import type { Receiver } from './relay.ts';

const CHECK_MS = 10_000;
const ECHO_MS = 3000;

interface Options extends Receiver {
  sql: Pool;
  connection: Connection;
  isSecondAddress: boolean;
  channel: string;
  log: Log;
  closing: AbortSignal;
}

/**
 * Listens on a connection of its own until `closing`. The driver replaces one that breaks. One that stays open to a
 * former primary, or to a host that has vanished, merely hears nothing, so now and then it is sent an echo.
 */
export async function listen(options: Options): Promise<void> {
  const line = await (options.isSecondAddress ? openChecked(options) : openLine(options));
  void keepHearing(line, options);
}

type Line = Awaited<ReturnType<typeof openLine>>;

async function openLine({ sql, connection, channel, onPayload, onGap, closing }: Options) {
  const own = connect(connection);
  const echoChannel = `${channel}:${randomUUID()}`;
  let onEcho = () => {};
  function close(): void {
    closing.removeEventListener('abort', close);
    void own.end({ timeout: 0 });
  }
  closing.addEventListener('abort', close);
  try {
    await own.listen(echoChannel, () => onEcho());
    await own.listen(channel, onPayload, onGap);
  } catch (error) {
    close();
    throw error;
  }
  return {
    close,
    /** Whether what the pool sends arrives here. Rejects if the pool cannot send. */
    async hears(): Promise<boolean> {
      const echo = new Promise<boolean>((resolve) => {
        onEcho = () => resolve(true);
      });
      await sql.notify(echoChannel, '');
      return Promise.race([echo, sleep(ECHO_MS, false, { ref: false })]);
    },
  };
}

async function openChecked(options: Options): Promise<Line> {
  const advice = 'point it at the same database as DATABASE_URL, on the primary and past any pooler, or unset it';
  const line = await openLine(options).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(`Cannot listen at DATABASE_LISTEN_URL (${error.code}): ${advice}.`);
  });
  if (await line.hears()) return line;
  line.close();
  throw new OperatorError(`No notification arrives at DATABASE_LISTEN_URL: ${advice}.`);
}

async function keepHearing(first: Line, options: Options): Promise<void> {
  const { closing, log } = options;
  let line = first;
  while (await sleep(CHECK_MS, true, { signal: closing }).catch(() => false)) {
    try {
      if ((await line.hears()) || closing.aborted) continue;
      log.warn({}, 'Notifications from other servers stopped arriving; connecting again.');
      line.close();
      line = await openLine(options);
    } catch {
      // The database is away, which its other users report. The next round tries again.
    }
  }
}
