import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Cluster, startCluster } from '@holdpoint/store/cluster';
import { connectBehind } from '@holdpoint/test-kit/database';

type Sql = ReturnType<typeof connectBehind>;

/** A PostgreSQL of the harness's own, with the product's settings for durability. Its faults come one at a time. */
export class Database {
  readonly #folder: string;
  #cluster: Cluster | undefined;
  #isRecovering = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async start(): Promise<void> {
    this.#cluster = await startCluster(this.#folder, { say: console.error });
  }

  async stop(): Promise<void> {
    const cluster = this.#cluster;
    this.#cluster = undefined;
    await cluster?.stop();
  }

  /** Nothing while it is stopped. */
  get connection(): Cluster['connection'] | undefined {
    return this.#cluster?.connection;
  }

  /** On a connection of its own, past the proxies. */
  async query<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    if (!this.connection) throw new Error('The database is stopped.');
    const sql = connectBehind(this.connection);
    return work(sql).finally(() => sql.end({ timeout: 0 }));
  }

  /** What `pg_ctl stop --mode=immediate` sends: no checkpoint is made, so the next start replays the log. */
  stopImmediately(): Promise<boolean> {
    return this.#inTurn(async () => {
      const lockFile = await readFile(join(this.#folder, 'postgres/data/postmaster.pid'), 'utf8');
      process.kill(Number.parseInt(lockFile, 10), 'SIGQUIT');
      await this.#cluster?.lost;
      await this.stop();
      await this.start();
      return true;
    });
  }

  /** PostgreSQL then ends every other backend too, and recovers as after a crash. */
  killBackend(): Promise<boolean> {
    return this.#inTurn(() =>
      this.query(async (sql) => {
        // One that this fault opened itself, since a server's may have ended by now, and its id be someone else's.
        const [backend] = await sql<{ pid: number }[]>`select pg_backend_pid() as pid`;
        return backend !== undefined && process.kill(backend.pid, 'SIGKILL');
      }).finally(() => this.#untilReady()),
    );
  }

  /** Ends one of the servers' sessions: one in a transaction, if there is any. */
  async endSession(): Promise<boolean> {
    const ended = await this.query(
      (sql) => sql`
        select pg_terminate_backend(pid) from (
          select pid from pg_stat_activity where application_name = 'holdpoint' order by xact_start, state_change desc limit 1
        ) as chosen`,
    ).catch(() => []);
    return ended.length > 0;
  }

  async #inTurn(fault: () => Promise<boolean>): Promise<boolean> {
    if (this.#isRecovering) return false;
    this.#isRecovering = true;
    return fault().finally(() => {
      this.#isRecovering = false;
    });
  }

  async #untilReady(): Promise<void> {
    for (let tries = 1; ; tries++) {
      await sleep(100);
      try {
        return void (await this.query((sql) => sql`select`));
      } catch (error) {
        if (tries === 600) throw error;
      }
    }
  }
}
