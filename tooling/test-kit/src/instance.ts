import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createLog, type ServerOptions, serve } from '@holdpoint/server';
import { type Connection, openStore } from '@holdpoint/store';
import { createBoard } from './board.ts';
import { createMigratedDatabase } from './migrated-database.ts';
import type { TestPerson } from './person.ts';
import { addSignedIn } from './signed-in-person.ts';

const DEFAULTS = {
  host: '127.0.0.1',
  port: 0,
  secret: 'a secret for tests, long enough to be accepted',
  signUp: 'invitation',
  trustProxy: ['127.0.0.1'],
  webDir: fileURLToPath(new URL('../../../apps/web/dist', import.meta.url)),
  version: '0.0.0',
} satisfies Partial<ServerOptions>;

/** The real server, in this process. `logs` collects every line that it logs. */
export async function startServer(connection: Connection, options: Partial<ServerOptions> = {}) {
  const logs: string[] = [];
  const log = createLog('debug', { write: (line) => void logs.push(line) });
  const store = await openStore(connection, log);
  const server = await serve({ ...DEFAULTS, store, log, ...options }).catch(async (error) => {
    await store.close();
    throw error;
  });
  return {
    url: server.url,
    setupUrl: server.setupUrl,
    drain: server.drain,
    store,
    logs,
    async [Symbol.asyncDispose]() {
      await server.close();
      await store.close();
    },
  };
}

/** A server on a database of its own, with nobody in it. */
export async function startInstance(options: Partial<ServerOptions> = {}) {
  const [database, folder] = await Promise.all([createMigratedDatabase(), mkdtemp(join(tmpdir(), 'holdpoint-test-'))]);
  let server = await startServer(database.connection, options);
  const { url, setupUrl } = server;

  return {
    url,
    setupUrl,
    folder,
    database,
    sql: database.sql,
    get store() {
      return server.store;
    },
    get logs() {
      return server.logs;
    },
    /** Adds a person, whose password is `PASSWORD`, in a session. */
    async addPerson(username: string, { admin = false, acceptTerms = true } = {}): Promise<TestPerson> {
      const site = { ...DEFAULTS, ...options, url, store: server.store, sql: database.sql };
      const person = await addSignedIn(site, username, admin);
      if (acceptTerms) await person.api.account.acceptTerms.mutate({});
      return person;
    },
    addBoard: (owner: TestPerson, name?: string) => createBoard({ url, folder }, owner, name),
    /** Another server on the same database. */
    addServer: (other: Partial<ServerOptions> = {}) => startServer(database.connection, { ...options, ...other }),
    /** Stops the server, and starts it again on the same port. */
    async restart(whileStopped?: () => Promise<void>): Promise<void> {
      await server[Symbol.asyncDispose]();
      await whileStopped?.();
      server = await startServer(database.connection, { ...options, port: Number(new URL(url).port) });
    },
    async [Symbol.asyncDispose]() {
      await server[Symbol.asyncDispose]();
      await Promise.all([database[Symbol.asyncDispose](), rm(folder, { recursive: true, force: true })]);
    },
  };
}
