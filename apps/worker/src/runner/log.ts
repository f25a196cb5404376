import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Task } from '@holdpoint/mai-client';
import { printable } from '../printable.ts';

const LARGEST_LOG = 50 * 1024 * 1024;

export const LOG_NAME = /^topic-(?<topic>\d+)\.(?<kind>[a-z]+)-(?<task>\d+)\.log$/;

/** For whoever watches the runner itself. */
export function say(text: string): void {
  console.log(printable(text));
}

/** All that happens in one task, including what the thread must not see. It never leaves this machine. */
export class Log {
  readonly fd: number;
  #size = 0;

  constructor(folder: string, name: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.fd = openSync(join(folder, name), 'a', 0o600);
  }

  static of(folder: string, { topic_id, kind, id }: Task): Log {
    return new Log(folder, `topic-${topic_id}.${kind}-${id}.log`);
  }

  line(text: string): void {
    this.write(`\n[${new Date().toISOString()}] ${text}\n`);
  }

  write = (text: string): void => {
    if (this.#size > LARGEST_LOG) return;
    try {
      this.#size += writeSync(this.fd, text);
      if (this.#size > LARGEST_LOG) writeSync(this.fd, '\nThe log is full: the rest is left out.\n');
    } catch {
      // A full disk must not keep a result from the thread.
    }
  };

  [Symbol.dispose](): void {
    // Late output must not reach whatever gets this descriptor next.
    this.#size = Number.POSITIVE_INFINITY;
    closeSync(this.fd);
  }
}
