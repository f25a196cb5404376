import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { TASK_KINDS } from '@holdpoint/domain';
import { execa } from 'execa';
import { approve, createMachine, succeeds } from '../machine/machine.ts';
import { publish } from '../machine/releases.ts';

/** What an install and its daemon make. All else in the machine's folder is a test's. */
const INSTALLED = { '.': ['mai'], mai: ['bin', 'etc', 'opt', 'run'], 'mai/etc': ['vooo-mai'] };

/**
 * Lends a machine, with its daemon running, to one test after another, since an install takes about as long as a test.
 * Each gets it as a new worker on its own board, with nothing left of the test before.
 */
export function lendMachine(instance, mirror) {
  let lent;

  async function install(board, api) {
    await publish(instance, '1.0.0');
    lent = createMachine(mirror);
    const workerId = await approve(api, await succeeds(lent.setUp(instance, ['--board', `${board.id}`])));
    lent.daemon = await lent.startDaemon({ env: { MAI_UPDATE_SECONDS: undefined } });
    return workerId;
  }

  async function moveTo(board) {
    const { id, secret } = await board.addWorker(TASK_KINDS, hostname());
    const config = { ...lent.config(), board_id: board.id, worker_id: id, secret };
    writeFileSync(`${lent.configFile}.new`, JSON.stringify(config), { mode: 0o600 });
    renameSync(`${lent.configFile}.new`, lent.configFile);
    // This makes the daemon read it.
    await lent.status();
    return id;
  }

  async function close() {
    const machine = lent;
    lent = undefined;
    await machine?.close();
  }

  return {
    async take(board, api) {
      const workerId = await (lent ? moveTo(board) : install(board, api));
      return { ...lent, workerId };
    },
    /** One whose daemon was stopped, or on which anything else still runs, is not lent again. */
    async giveBack() {
      const { stdout } = await execa('ps', ['-A', '-ww', '-o', 'pid=,args='], { lines: true });
      const running = stdout.filter((line) => line.includes(lent.folder)).map((line) => Number.parseInt(line, 10));
      if (running.join() !== `${lent.daemon.pid}`) return close();
      for (const [folder, kept] of Object.entries(INSTALLED)) {
        const others = readdirSync(join(lent.folder, folder)).filter((name) => !kept.includes(name));
        for (const name of others) rmSync(join(lent.folder, folder, name), { recursive: true });
      }
    },
    close,
  };
}
