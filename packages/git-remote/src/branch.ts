import { InvalidRepository } from './invalid-repository.ts';
import { INVISIBLE, unwrap } from './pasted-text.ts';

const MAX_LENGTH = 255;

// The rules of `git check-ref-format --branch`. Git allows invisible characters outside ASCII; a person cannot check them.
const FAULTS: [RegExp, string][] = [
  [/^$/, 'Enter a branch name, such as main.'],
  [INVISIBLE, 'The branch name holds a control or invisible character; type it again.'],
  [/^-/, 'A branch name cannot begin with a dash.'],
  [/[*?[]/, 'Name one branch, not a pattern with *, ? or [.'],
  [/[\s~^:\\]|\.\.|@\{/, 'A branch name cannot hold a space or any of ~ ^ : \\ .. @{.'],
  [/^\/|\/\/|[/.]$/, 'A branch name cannot begin with a slash, hold two in a row, or end with a slash or a dot.'],
  [/(?:^|\/)\.|\.lock(?:\/|$)/, 'No part of a branch name can begin with a dot or end with .lock.'],
  [/^(?:HEAD|@)$/, 'HEAD is not a branch; enter the name of one, such as main.'],
];

/** The short name of a branch. Throws InvalidRepository. */
export function parseBranch(text: string): string {
  if (text.length > MAX_LENGTH) throw new InvalidRepository(`Keep the branch name within ${MAX_LENGTH} characters.`);
  const branch = unwrap(text).replace(/^(?:refs\/heads\/)+/, '');
  const fault = FAULTS.find(([pattern]) => pattern.test(branch));
  if (fault) throw new InvalidRepository(fault[1]);
  return branch;
}
