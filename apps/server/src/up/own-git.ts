import { startTethered } from '../local/tethered.ts';

/** With these, Git would work on the user's own repository wherever it is run. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$/;

export const ownEnvironment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));

interface Options {
  cwd?: string;
  seconds?: number;
  signal?: AbortSignal | undefined;
}

/** Runs Git with the user's own settings, keys and credential helpers but no terminal, which is how the runner has it. */
export async function ownGit(args: string[], { cwd = '/', seconds = 30, signal }: Options = {}) {
  const lines = { stdout: [] as string[], stderr: [] as string[] };
  const git = startTethered(['git', ...args], {
    cwd,
    env: { ...ownEnvironment(), GIT_TERMINAL_PROMPT: '0' },
    onLine: (line, stream) => lines[stream].push(line),
  });
  const timer = setTimeout(() => {
    lines.stderr.push(`There was no answer within ${seconds} seconds.`);
    void git.stop();
  }, seconds * 1000);
  signal?.addEventListener('abort', git.stop);
  const { isOk } = await git.exited;
  clearTimeout(timer);
  signal?.removeEventListener('abort', git.stop);
  return { isOk, lines: lines.stdout, complaint: lines.stderr.join('\n') };
}

/** Git lists every ref that ends in the pattern, so the whole name is compared. */
export function findTip(listing: string[], branch: string): string | undefined {
  return listing.map((line) => line.split('\t')).find(([, ref]) => ref === `refs/heads/${branch}`)?.[0];
}
