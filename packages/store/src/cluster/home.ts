import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../operator-error.ts';
import { type Account, isRoot, unprivilegedAccount } from './account.ts';

/** Only names the socket: the cluster opens no TCP port. */
export const PORT = 5432;
export const SOCKET = `.s.PGSQL.${PORT}`;
const LONGEST_SOCKET_PATH = 103;

/**
 * The folder that holds the cluster's files and its socket. On Linux it is reached through an open descriptor, which
 * lets an unprivileged account past a 0700 parent and keeps the socket's path short however deep the folder lies.
 */
export interface Home {
  /** The path for messages. */
  path: string;
  /** The path for every process of this user, for as long as `handle` is open. */
  forClients: string;
  /** The path for a child that was given `handle` as its descriptor 3. */
  forChild: string;
  handle: FileHandle;
  account: Account;
}

export async function openHome(dataDir: string): Promise<Home> {
  const path = join(dataDir, 'postgres');
  const hasProc = process.platform === 'linux';
  if (process.platform === 'win32') {
    throw new OperatorError('The private database needs Linux or macOS, so set DATABASE_URL or run Holdpoint in WSL.');
  }
  if (!hasProc && Buffer.byteLength(join(path, SOCKET)) > LONGEST_SOCKET_PATH) {
    throw new OperatorError(`The path ${dataDir} is too long for a socket, so choose a shorter one with --data.`);
  }

  await mkdir(path, { recursive: true, mode: 0o700 });
  const handle = await open(path, 'r');
  try {
    await handle.chmod(0o700);
    return {
      path,
      forClients: hasProc ? `/proc/${process.pid}/fd/${handle.fd}` : path,
      forChild: hasProc ? '/proc/self/fd/3' : path,
      handle,
      account: isRoot() ? await handOver(handle) : {},
    };
  } catch (error) {
    await handle.close();
    throw error;
  }
}

/** A folder keeps its first owner, even after a better account appears on the machine. */
async function handOver(folder: FileHandle): Promise<Account> {
  const { uid, gid } = await folder.stat();
  if (uid !== 0) return { uid, gid };
  const account = await unprivilegedAccount();
  await folder.chown(account.uid, account.gid);
  return account;
}
