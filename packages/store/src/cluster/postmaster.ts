import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeAccessRules } from './access-rules.ts';
import { runAs } from './account.ts';
import { isListening, readHolder, SERVER_PID_FILE } from './holder.ts';
import { type Home, PORT } from './home.ts';

/**
 * Becomes PostgreSQL, leaving behind a watcher that asks it for a fast shutdown once standard input closes. The kernel
 * closes that however we end, so not even `kill -9` leaves an orphan.
 */
const TETHER = 'exec 4<&0; (read -r _ <&4; kill -INT $$ 2>/dev/null) & exec "$@" </dev/null 4<&-';

/** Given as arguments, so that no edit of postgresql.conf can open a port or give up durability. */
const SETTINGS = {
  listen_addresses: '',
  port: PORT,
  unix_socket_permissions: '0700',
  fsync: 'on',
  synchronous_commit: 'on',
  full_page_writes: 'on',
  log_checkpoints: 'off',
  // A failed statement and its detail can quote what people wrote.
  log_error_verbosity: 'terse',
  log_min_error_statement: 'panic',
};

export interface Postmaster {
  /** Resolves when PostgreSQL has exited, for whatever reason. */
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** Runs PostgreSQL until it is ready, however long recovery takes, or gives the reason that it logged for exiting. */
export async function launchPostmaster(
  home: Home,
  options: { bin: string; logFile: string; forServer: boolean },
): Promise<Postmaster | { refusal: string }> {
  const settings = {
    ...SETTINGS,
    ...(await writeAccessRules(home)),
    unix_socket_directories: `"${home.forChild.replaceAll('"', '""')}"`,
    ...(options.forServer && { external_pid_file: join(home.forChild, SERVER_PID_FILE) }),
  };
  const command = [join(options.bin, 'postgres'), '-D', join(home.forChild, 'data')];
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

  const log = await open(options.logFile, 'a+', 0o600);
  try {
    const { size: logStart } = await log.stat();
    const child = spawn('/bin/sh', ['-c', TETHER, 'sh', ...command, ...flags], {
      ...runAs(home.account),
      stdio: ['pipe', log.fd, log.fd, home.handle.fd],
      // Ctrl-C signals a whole process group, and the database must outlast the requests in flight.
      detached: true,
    });
    await once(child, 'spawn');
    const exited = once(child, 'exit');
    const stop = async () => {
      child.stdin?.destroy();
      await exited;
    };

    while (child.exitCode === null && child.signalCode === null) {
      // The socket first: in a restarted container, a stale lock file can name the very id that our child was given.
      const holder = (await isListening(home)) && (await readHolder(home));
      if (holder && holder.pid === child.pid && holder.isReady) return { exited, stop };
      await sleep(10);
    }
    const { buffer, bytesRead } = await log.read({ position: logStart });
    const reason = /(?:FATAL|PANIC): +(.+)/.exec(buffer.toString('utf8', 0, bytesRead))?.[1];
    return { refusal: reason?.replaceAll(home.forChild, home.path) ?? 'it gave no reason' };
  } finally {
    await log.close();
  }
}
