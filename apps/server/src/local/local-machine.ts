import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import { execa } from 'execa';
import { extract } from 'tar';
import { z } from 'zod';
import { printable } from '../cli/printable.ts';
import { BUNDLED_ARCHIVE } from '../release/bundled-release.ts';
import { keepRunning } from './keep-running.ts';

/** A socket's path may have 103 bytes, and the broker's lies under the prefix. */
export const LONGEST_PREFIX = 103 - '/run/vooo-mai/mai.sock'.length;

const WorkerFile = z.looseObject({
  server_url: z.string(),
  board_id: z.int(),
  worker_id: z.string(),
  verification_code: z.string(),
});

/** A rootless install of mai_node on this computer, driven through its commands as a user would. */
export class LocalMachine {
  readonly prefix: string;
  readonly configFile: string;
  readonly #workerFile: string;
  /** This build's own mai_node, for all that comes before the install. */
  readonly #installer: string;
  readonly #env: NodeJS.ProcessEnv;

  private constructor(prefix: string, env: NodeJS.ProcessEnv) {
    this.prefix = prefix;
    this.configFile = join(prefix, 'etc/runner.toml');
    this.#workerFile = join(prefix, 'etc/vooo-mai/worker.json');
    this.#installer = join(prefix, 'installer');
    // Neither the server's secrets nor the way to another machine's broker.
    const kept = Object.entries(env).filter(([name]) => !/^(HOLDPOINT|MAI)_/.test(name));
    this.#env = { ...Object.fromEntries(kept), MAI_PREFIX: prefix };
  }

  static async open(prefix: string, env: NodeJS.ProcessEnv): Promise<LocalMachine> {
    const machine = new LocalMachine(prefix, env);
    await rm(machine.#installer, { recursive: true, force: true });
    await mkdir(machine.#installer, { recursive: true, mode: 0o700 });
    await extract({ file: BUNDLED_ARCHIVE, cwd: machine.#installer, preserveOwner: false });
    return machine;
  }

  get command(): string {
    return join(this.prefix, 'bin/mai_node');
  }

  /** Writes the runner's config, keeping a copy of any that was there, and gives init's warnings. */
  async init(options: { from: string; repository: string; 'promote-to'?: string; agent?: string }): Promise<string[]> {
    const flags = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`));
    const said = await this.#run('init', ...flags, '--yes', '--force');
    const notes = printable(said).match(/(?<=^Note: ).*/gm) ?? [];
    // To init, an agent that was named may still be installed later. Here its first task is a minute away.
    const missing = options.agent && notes.find((note) => / is not on your PATH: | its ACP adapter /.test(note));
    if (!missing) return notes;
    await rm(this.configFile);
    throw new OperatorError(missing);
  }

  /** Fails in the runner's own words if it could not work here. With no daemon yet, it takes no task. */
  async tryRunner(): Promise<void> {
    await using _runner = await this.#keepRunner([process.execPath, join(this.#installer, 'main.cjs')]);
  }

  /** Nothing if it has never asked to join a board. */
  async readRegistration() {
    if (!existsSync(this.#workerFile)) return undefined;
    const { board_id, worker_id, verification_code } = await this.#readWorkerFile();
    return { boardId: board_id, workerId: worker_id, verificationCode: verification_code };
  }

  /** Installs the server's release, and asks to join the board with new credentials. */
  async register(serverUrl: string, boardId: number, name: string) {
    await this.#setUp(`--server=${serverUrl}`, `--board=${boardId}`, `--name=${name}`, '--register-again');
    const { worker_id, verification_code } = await this.#readWorkerFile();
    return { boardId, workerId: worker_id, verificationCode: verification_code };
  }

  /** Installs the server's release and keeps the credentials, also where that same server now has another port. */
  async refresh(serverUrl: string): Promise<void> {
    const before = await this.#readWorkerFile();
    if (before.server_url !== serverUrl) {
      const draft = `${this.#workerFile}.moved`;
      await writeFile(draft, JSON.stringify({ ...before, server_url: serverUrl }), { mode: 0o600, flush: true });
      await rename(draft, this.#workerFile);
    }
    await this.#setUp();
  }

  /** Runs the daemon and the runner. `onLine` gets what the runner says. */
  async start(onLine?: (line: string) => void): Promise<AsyncDisposable> {
    const { [Symbol.asyncDispose]: stopDaemon } = await keepRunning({
      title: "The machine's daemon",
      command: [this.command, 'daemon'],
      readyText: 'is listening at',
      env: this.#env,
      cwd: this.prefix,
    });
    try {
      const runner = await this.#keepRunner([this.command], onLine);
      // The runner first: it hands its tasks back through the daemon.
      return { [Symbol.asyncDispose]: () => runner[Symbol.asyncDispose]().then(stopDaemon) };
    } catch (error) {
      await stopDaemon();
      throw error;
    }
  }

  #keepRunner(maiNode: string[], onLine?: (line: string) => void) {
    const place = { env: this.#env, cwd: this.prefix };
    return keepRunning({
      title: 'The runner',
      command: [...maiNode, 'run'],
      readyText: 'is waiting for tasks',
      onLine,
      ...place,
    });
  }

  #setUp(...flags: string[]) {
    return this.#run('setup', `--prefix=${this.prefix}`, ...flags);
  }

  async #run(...args: string[]): Promise<string> {
    const options = { env: this.#env, extendEnv: false, stdin: 'ignore', reject: false } as const;
    const result = await execa(process.execPath, [join(this.#installer, 'main.cjs'), ...args], options);
    if (result.failed) throw new OperatorError(printable(result.stderr) || `mai_node ${args[0]} was interrupted.`);
    return result.stdout;
  }

  async #readWorkerFile() {
    try {
      return WorkerFile.parse(JSON.parse(await readFile(this.#workerFile, 'utf8')));
    } catch {
      // The parser's own message could quote the secret.
      throw new OperatorError(`${this.#workerFile} is damaged: delete it, and the machine asks for approval again.`);
    }
  }
}
