import { readFileSync } from 'node:fs';

// What processes use, as Linux's /proc tells it.

const MICROSECONDS_PER_TICK = 10_000;

/** Processor time of a process and of its children that have ended. */
export function cpuMicroseconds(pid: number): number {
  const fields = read(pid, 'stat').split(') ')[1]?.split(' ') ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * MICROSECONDS_PER_TICK, 0);
}

export function familyOf(pid: number): number[] {
  return [pid, ...read(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number)];
}

export function parentOf(pid: number): number {
  return Number(/^PPid:\s+(\d+)/m.exec(read(pid, 'status'))?.[1]);
}

/** `Rss` is all that a process has in memory. `Pss` divides shared pages among their users, and so can be added up. */
export function megabytes(pid: number, measure: 'Rss' | 'Pss' = 'Rss'): number {
  const kibibytes = new RegExp(`^${measure}:\\s+(\\d+)`, 'm').exec(read(pid, 'smaps_rollup'))?.[1] ?? 0;
  return (Number(kibibytes) * 1024) / 1e6;
}

export interface Processes {
  pid: number;
  postmasterPid: number;
}

export type Cpu = Record<'server' | 'database' | 'load', number>;

/** Starts counting; the result gives the microseconds used since. */
export function meterCpu({ pid, postmasterPid }: Processes): () => Cpu {
  const now = () => ({
    server: cpuMicroseconds(pid),
    database: familyOf(postmasterPid).reduce((sum, member) => sum + cpuMicroseconds(member), 0),
    load: cpuMicroseconds(process.pid),
  });
  const start = now();
  return () => {
    const { server, database, load } = now();
    return { server: server - start.server, database: database - start.database, load: load - start.load };
  };
}

/** Nothing for a process that has just ended. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return '';
    throw error;
  }
}
