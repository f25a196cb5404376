import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import type { Database } from './database.ts';
import { FaultyProxy } from './proxy.ts';

const CLOCK = new URL('./skewed-clock.mjs', import.meta.url).href;
const SOCKET = '.s.PGSQL.5432';
const START_PATIENCE_MS = 120_000;

/** A built server in a process of its own, with one proxy before it and one between it and the database. */
export class Server {
  readonly name: string;
  readonly front = new FaultyProxy(() => (this.#port ? { host: '127.0.0.1', port: this.#port } : undefined));
  readonly back: FaultyProxy;
  /** What it wrote to standard error, over all its lives. */
  readonly log: string[] = [];
  /** How it ended, each time that it did so unasked after it had begun to serve. */
  readonly crashes: string[] = [];
  readonly #folder: string;
  readonly #command: string;
  #env: NodeJS.ProcessEnv = {};
  #child: ChildProcess | undefined;
  #port: number | undefined;
  #skewMs = 0;
  #isClosed = false;

  constructor(name: string, { folder, command, database }: { folder: string; command: string; database: Database }) {
    this.name = name;
    this.#folder = join(folder, name);
    this.#command = command;
    this.back = new FaultyProxy(() => database.connection && { path: join(database.connection.host, SOCKET) });
  }

  get url(): string {
    return `http://127.0.0.1:${this.front.port}`;
  }

  /** The database admits whoever reaches its proxy, so that is a socket in a private folder, not a port. */
  async listen(): Promise<void> {
    await mkdir(this.#folder, { mode: 0o700 });
    await this.front.listen({ host: '127.0.0.1', port: 0 });
    await this.back.listen({ path: join(this.#folder, SOCKET) });
  }

  /** Answers with its banner. A start that a fault gets in the way of is repeated, as a service manager would. */
  async start(settings: NodeJS.ProcessEnv = this.#env): Promise<string> {
    const address = new URLSearchParams({ host: this.#folder, user: 'holdpoint' });
    const own = { DATABASE_URL: `postgres:///postgres?${address}`, HOLDPOINT_DATA: this.#folder };
    this.#env = { PATH: process.env.PATH, ...settings, ...own };
    const deadline = performance.now() + START_PATIENCE_MS;
    while (!this.#isClosed) {
      const banner = await this.#launch();
      if (banner) return banner;
      if (performance.now() > deadline) throw new Error(`${this.name} does not start: ${this.log.at(-1)}`);
      await sleep(200);
    }
    return '';
  }

  /** Runs another of the built commands on the same database. */
  run(...args: string[]) {
    return execa(process.execPath, [this.#command, ...args], {
      env: this.#env,
      extendEnv: false,
      all: true,
      reject: false,
    });
  }

  async killAndRestart(): Promise<boolean> {
    if (!this.#port) return false;
    await this.#kill();
    await this.start();
    return true;
  }

  /** As under a long collection, or a paused virtual machine: it keeps its connections and its locks. */
  async freeze(ms: number): Promise<boolean> {
    const child = this.#child;
    if (!this.#port || !child?.kill('SIGSTOP')) return false;
    await sleep(ms);
    child.kill('SIGCONT');
    return true;
  }

  setClockSkew(ms: number): boolean {
    this.#skewMs = ms;
    this.#child?.send(ms, () => {});
    return true;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#kill();
    await Promise.all([this.front.close(), this.back.close()]);
  }

  async #kill(): Promise<void> {
    const child = this.#child;
    this.#port = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  #launch(): Promise<string | undefined> {
    const child = spawn(process.execPath, ['--import', CLOCK, this.#command, 'start', '--port', '0'], {
      env: { ...this.#env, FAULTS_CLOCK_SKEW: String(this.#skewMs) },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#child = child;
    createInterface(child.stderr as Readable).on('line', (line) => {
      this.log.push(line);
      appendFileSync(`${this.#folder}.log`, `${line}\n`);
    });
    return new Promise((resolve) => {
      child.stdout?.on('data', (text) => {
        const port = /running at \S+:(\d+)/.exec(String(text))?.[1];
        if (!port || child.killed) return;
        this.#port = Number(port);
        resolve(String(text));
      });
      child.on('exit', (code, signal) => {
        resolve(undefined);
        if (!this.#port) return;
        this.#port = undefined;
        this.crashes.push(`${this.name} ended by itself, with ${signal ?? `exit code ${code}`}.`);
      });
    });
  }
}
