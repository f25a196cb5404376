import { statfs } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '../connection.ts';
import { OperatorError } from '../operator-error.ts';
import { clusterMajor, createCluster, ROLE } from './create-cluster.ts';
import { isListening, readHolder } from './holder.ts';
import { type Home, openHome, PORT } from './home.ts';
import { obtainPrograms } from './obtain-programs.ts';
import { launchPostmaster, type Postmaster } from './postmaster.ts';

/** How long to wait for a command that has the cluster, or for a PostgreSQL that is shutting down. */
const PATIENCE_MS = 30_000;
/** PostgreSQL's refusals while another one is arriving or leaving. */
const BUSY = /lock file .* (already exists|is empty)|pre-existing shared memory block/;
/** PostgreSQL stops when it cannot make the next file of its write-ahead log. */
const LOG_SEGMENT_BYTES = 16 * 1024 * 1024;

export interface Cluster {
  /** Works from any process of this user, until `stop`. */
  connection: Exclude<Connection, string>;
  /** Resolves, with what to tell the operator, if PostgreSQL exits before `stop` is called. */
  lost: Promise<OperatorError>;
  stop(): Promise<void>;
}

interface Options {
  /** Tells the operator about a slow step. */
  say(message: string): void;
}

/** Runs the data folder's own PostgreSQL for a server, creating it if need be. One server has it at a time. */
export function startCluster(dataDir: string, options: Options): Promise<Cluster> {
  return openCluster(resolve(dataDir), true, options);
}

/** For a short command: shares the running server's PostgreSQL, or else takes a turn at running it. */
export function borrowCluster(dataDir: string, options: Options): Promise<Cluster> {
  return openCluster(resolve(dataDir), false, options);
}

async function openCluster(dataDir: string, forServer: boolean, { say }: Options): Promise<Cluster> {
  const home = await openHome(dataDir);
  const logFile = join(dataDir, 'postgres.log');
  let postmaster: Postmaster | undefined;
  try {
    postmaster = await takeTurn(home, { dataDir, logFile, forServer, say });
  } catch (error) {
    await home.handle.close();
    throw error;
  }

  let isStopping = false;
  return {
    connection: { host: home.forClients, port: PORT, username: ROLE, database: 'postgres' },
    lost: new Promise((report) => {
      postmaster?.exited.then(async () => isStopping || report(await explainLoss(home, logFile)));
    }),
    async stop() {
      isStopping = true;
      await postmaster?.stop();
      await home.handle.close();
    },
  };
}

/** On a full disk the log may not tell, since it lies there too. */
async function explainLoss(home: Home, logFile: string): Promise<OperatorError> {
  const disk = await statfs(home.path).catch(() => undefined);
  return new OperatorError(
    disk && disk.bavail * disk.bsize <= LOG_SEGMENT_BYTES
      ? `The private PostgreSQL stopped, and the disk that holds ${home.path} is full, so make room there, deleting nothing in that folder, and start Holdpoint again.`
      : `The private PostgreSQL stopped unexpectedly, so read ${logFile} and start Holdpoint again.`,
  );
}

/** PostgreSQL's own lock file decides who runs it. Gives nothing when a command can share a server's. */
async function takeTurn(home: Home, turn: Options & { dataDir: string; logFile: string; forServer: boolean }) {
  const { dataDir, logFile, forServer } = turn;
  let bin: string | undefined;
  let refusal = 'another command has not finished with it';

  for (let waited = 0; waited < PATIENCE_MS; waited += 100, await sleep(100)) {
    if (await isListening(home)) {
      if (!(await isHeldByServer(home))) continue;
      if (!forServer) return undefined;
      // A server that was killed a moment ago looks the same until its PostgreSQL has noticed.
      await sleep(500);
      if (!(await isHeldByServer(home))) continue;
      throw new OperatorError(
        `Another Holdpoint is using the data folder ${dataDir}, so stop it or choose another folder with --data.`,
      );
    }
    bin ??= await prepare(home, dataDir, turn.say);
    const outcome = await launchPostmaster(home, { bin, logFile, forServer });
    if (!('refusal' in outcome)) return outcome;
    refusal = outcome.refusal;
    if (!BUSY.test(refusal)) break;
  }
  throw new OperatorError(`PostgreSQL could not start in ${home.path} (${refusal}), so read ${logFile} and try again.`);
}

async function isHeldByServer(home: Home) {
  const { isReady, isServer } = await readHolder(home);
  return isReady && isServer;
}

/** Makes sure that there is a cluster, and returns the folder of the programs that can run it. */
async function prepare(home: Home, dataDir: string, say: Options['say']): Promise<string> {
  const major = await clusterMajor(home);
  const bin = await obtainPrograms(dataDir, { account: home.account, major, say });
  if (!major) await createCluster(home, bin);
  return bin;
}
