import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '@holdpoint/store';
import { indented, printable } from '../cli/printable.ts';
import { startTethered } from './tethered.ts';

const PAUSE_MS = { first: 500, longest: 60_000 };
const KEPT_LINES = 20;

interface Program {
  /** As in "The runner". */
  title: string;
  command: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
  /** Part of the line that it prints once it works. */
  readyText: string;
  /** Gets the lines that follow. */
  onLine?: ((line: string) => void) | undefined;
}

/** Resolves once the program works, or fails in its own words. From then on, an exit is reported and it is started again. */
export async function keepRunning(program: Program): Promise<AsyncDisposable> {
  const stopping = new AbortController();
  let run = launch(program);
  if (!(await run.isReady)) throw new OperatorError(run.lastWords() || `${program.title} did not start.`);

  async function watch(): Promise<void> {
    for (let pause = PAUSE_MS.first; ; pause = Math.min(pause * 2, PAUSE_MS.longest)) {
      const startedAt = Date.now();
      const { how } = await run.exited;
      if (stopping.signal.aborted) return;
      if (Date.now() - startedAt > PAUSE_MS.longest) pause = PAUSE_MS.first;
      console.error(`${program.title} stopped (${how}), and is started again.\n${indented(run.lastWords())}`.trim());
      await sleep(pause, undefined, { signal: stopping.signal }).catch(() => {});
      if (stopping.signal.aborted) return;
      run = launch(program);
    }
  }
  void watch();

  return {
    [Symbol.asyncDispose]() {
      stopping.abort();
      return run.stop();
    },
  };
}

function launch({ command, env, cwd, readyText, onLine }: Program) {
  let unshown: string[] = [];
  let hasStarted = false;
  let reportReady = (_: boolean) => {};
  const isReady = new Promise<boolean>((resolve) => (reportReady = resolve));

  function take(line: string): void {
    if (!hasStarted && line.includes(readyText)) {
      [hasStarted, unshown] = [true, []];
      reportReady(true);
    } else if (hasStarted && onLine) onLine(printable(line));
    else unshown = [...unshown, printable(line)].slice(-KEPT_LINES);
  }

  const { exited, stop } = startTethered(command, { env, cwd, onLine: take });
  void exited.then(() => reportReady(false));
  return { exited, stop, isReady, lastWords: () => unshown.join('\n').trim() };
}
