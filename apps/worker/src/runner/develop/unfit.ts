import { itemsOf } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import type { Site } from '../job.ts';
import { code, list, paragraphs } from '../markdown.ts';
import { type Setback, setback } from './examine.ts';

/** What no commit may add, whatever its checks say: a secret of this machine, or what is left of a conflict. */
export async function findUnfit(
  { secrets }: Site,
  { clone }: Repository,
  commit: string,
): Promise<Setback | undefined> {
  const range = [`${commit}^`, commit];
  const patch = await clone.git(['diff', '--text', '--unified=0', ...range]);
  const added = patch.split('\n').filter((line) => line.startsWith('+'));
  if (secrets.credentialsIn(added.join('\n')).length > 0)
    return setback("The change holds one of this machine's secrets, such as a token or a password. It must come out.");

  // As Git writes them for the runner, with a commit's id.
  const marker = '^<{7} [0-9a-f]{40}';
  if (!added.some((line) => new RegExp(marker).test(line.slice(1)))) return undefined;
  const files = itemsOf(await clone.git(['diff', '--name-only', '-z', `-G${marker}`, ...range]));
  return setback(paragraphs('Conflict markers are left in:', list(files.map(code))));
}

/** Their files would be missing from a change that the developer takes for whole. */
export function findNested(folders: string[]): Setback | undefined {
  if (folders.length === 0) return undefined;
  const fault = 'These folders cannot be committed, since each has a `.git` of its own. Remove that, or the folder:';
  return setback(paragraphs(fault, list(folders.map(code))));
}
