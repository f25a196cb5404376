import { execa } from 'execa';

/** Long enough for PlatformIO's first build, which downloads the compiler. */
const TIMEOUT_MS = 10 * 60_000;
const MEMORY_KIB = 2 * 1024 * 1024;
const MAX_OUTPUT = 64 * 1024;
const PROGRESS_MS = 500;

/**
 * Becomes the compiler, leaving behind a watcher that ends the whole process group once standard input closes. That
 * happens when the compiler exits, when we end it, and when we die, even of `kill -9`.
 */
const TETHER = `
  exec 4<&0
  (read -r _ <&4; kill -KILL 0) >/dev/null 2>&1 &
  ulimit -d ${MEMORY_KIB} 2>/dev/null
  exec nice -n 10 "$@" </dev/null 4<&- 2>&1`;

/** All that a compiler gets of our environment, which also holds the database's address and the instance's secret. */
const INHERITED = ['PATH', 'HOME', 'PLATFORMIO_CORE_DIR', 'HTTPS_PROXY', 'https_proxy', 'NO_PROXY', 'no_proxy'];

const SETTINGS = {
  // Sizes and failures are read from the English log.
  LC_ALL: 'C.UTF-8',
  PLATFORMIO_NO_ANSI: 'true',
  PLATFORMIO_DISABLE_PROGRESSBAR: 'true',
  PLATFORMIO_SETTING_ENABLE_TELEMETRY: 'false',
  // So that a time-out does not swallow the end of the log.
  PYTHONUNBUFFERED: '1',
};

export interface CompilerRun {
  ending: 'succeeded' | 'failed' | 'timed_out';
  /** The last whole lines, if there were too many. */
  output: string;
}

export interface Watching {
  signal?: AbortSignal | undefined;
  /** Gets the output so far when it has grown, at most twice a second. */
  onOutput?: ((output: string) => void) | undefined;
}

export async function runCompiler(
  command: string[],
  folder: string,
  { signal, onOutput }: Watching = {},
): Promise<CompilerRun> {
  signal?.throwIfAborted();
  const compiler = execa('/bin/sh', ['-c', TETHER, 'sh', ...command], {
    cwd: folder,
    env: { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), ...SETTINGS, TMPDIR: folder },
    extendEnv: false,
    buffer: false,
    detached: true,
    reject: false,
  });
  let hasTimedOut = false;
  const end = () => compiler.stdin.end();
  const timer = setTimeout(() => {
    hasTimedOut = true;
    end();
  }, TIMEOUT_MS);
  signal?.addEventListener('abort', end);

  let output = '';
  let isCut = false;
  compiler.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    isCut ||= output.length + chunk.length > MAX_OUTPUT;
    output = (output + chunk).slice(-MAX_OUTPUT);
  });
  const kept = () => (isCut ? output.replace(/^[^\n]*/, '[The start of the log is left out.]') : output);
  let told = '';
  const progress = setInterval(() => {
    // Whole lines only: half of a path or a password would not be recognised as one.
    const text = kept();
    const lines = text.slice(0, text.lastIndexOf('\n') + 1);
    if (lines !== told) onOutput?.(lines);
    told = lines;
  }, PROGRESS_MS);
  const result = await compiler;
  clearInterval(progress);
  clearTimeout(timer);
  signal?.removeEventListener('abort', end);

  signal?.throwIfAborted();
  if (result.exitCode === undefined && result.signal === undefined) throw result;
  return {
    ending: !result.failed ? 'succeeded' : hasTimedOut ? 'timed_out' : 'failed',
    output: kept(),
  };
}
