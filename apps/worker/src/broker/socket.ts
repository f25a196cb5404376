import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, chown, mkdir, rename, rm, stat } from 'node:fs/promises';
import type { Server } from 'node:http';
import { Server as NetServer } from 'node:net';
import { dirname, join } from 'node:path';

/** macOS's limit, which is the lower one. Node cuts a longer path short without a word. */
export const LONGEST_SOCKET_PATH = 103;

/**
 * Listens at `path`, taking it over from whatever is there. The socket is made under another name and renamed, so the path
 * never leads nowhere and never has the wrong mode. The result stops listening, and resolves once all calls have ended.
 */
export async function listenAt(server: Server, path: string, gid: number | null): Promise<() => Promise<void>> {
  const folder = dirname(path);
  await mkdir(folder, { recursive: true });
  await chmod(folder, gid === null ? 0o700 : 0o755);
  // No longer than `mai.sock`. Until its mode is set, the umask lets only its owner connect.
  const draft = join(folder, `.${randomBytes(3).toString('hex')}`);
  await once(server.listen(draft), 'listening');
  const { ino } = await stat(draft);
  try {
    if (gid !== null) await chown(draft, -1, gid);
    await chmod(draft, gid === null ? 0o600 : 0o660);
    await rename(draft, path);
  } catch (error) {
    server.close();
    throw error;
  }

  return async () => {
    const isStillOurs = (await stat(path).catch(() => undefined))?.ino === ino;
    if (isStillOurs) await rm(path, { force: true });
    // HTTP's own `close` cuts idle connections, whose callers may be sending just then. So after a hand-over they are left
    // to end with their next answer, or to time out.
    await once(isStillOurs ? server.close() : NetServer.prototype.close.call(server), 'close');
  };
}
