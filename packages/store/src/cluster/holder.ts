import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { type Home, SOCKET } from './home.ts';

/** PostgreSQL keeps its process id here while it runs for a server, as opposed to a passing command. */
export const SERVER_PID_FILE = 'server.pid';

/** What PostgreSQL's lock file says of the process that holds, or last held, the cluster. */
export async function readHolder(home: Home) {
  const lines = (await readOrEmpty(join(home.path, 'data', 'postmaster.pid'))).split('\n');
  const serverPid = await readOrEmpty(join(home.path, SERVER_PID_FILE));
  const pid = Number.parseInt(lines[0] ?? '', 10);
  return { pid, isReady: lines[7]?.trim() === 'ready', isServer: Number.parseInt(serverPid, 10) === pid };
}

/** A lock file outlives a crash, and its process id means nothing in another container; the socket tells the truth. */
export async function isListening(home: Home): Promise<boolean> {
  const socket = connect(join(home.forClients, SOCKET));
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

const readOrEmpty = (file: string) => readFile(file, 'utf8').catch(() => '');
