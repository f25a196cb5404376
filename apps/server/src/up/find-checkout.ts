import { resolve } from 'node:path';
import { InvalidRepository, parseRepository, type Repository } from '@holdpoint/git-remote';
import { OperatorError } from '@holdpoint/store';
import { indented, printable } from '../cli/printable.ts';
import { ownGit } from './own-git.ts';

export interface Remote {
  /** As the user's Git has it, and so as their keys and credential helpers know it. */
  address: string;
  /** As the board has it. */
  repository: Repository;
}

/** The checkout that `cwd` is in, and the remote that it pushes to. It only reads. */
export async function findCheckout(cwd: string): Promise<Remote & { folder: string }> {
  const top = await ownGit(['rev-parse', '--show-toplevel'], { cwd });
  const [folder] = top.lines;
  if (!folder) {
    throw new OperatorError(
      `Run holdpoint up inside the Git repository that you want to work on, or try holdpoint demo. Git says:\n${indented(top.complaint)}`,
    );
  }
  const name = await chooseRemote(folder);
  const [url = ''] = (await ownGit(['remote', 'get-url', '--push', '--', name], { cwd: folder })).lines;
  // To Git, an address with no colon before its first slash is a path.
  const address = /^[^/]+:/.test(url) ? url : resolve(folder, url);
  try {
    return { folder, address, repository: parseRepository(address) };
  } catch (error) {
    if (!(error instanceof InvalidRepository)) throw error;
    const advice = error.message.replace('in the token field', 'in a Git credential helper');
    throw new OperatorError(`Holdpoint cannot use the address of the remote ${printable(name)}. ${advice}`);
  }
}

async function chooseRemote(cwd: string): Promise<string> {
  const { lines: names } = await ownGit(['remote'], { cwd });
  const [preferred] = (await ownGit(['config', 'remote.pushDefault'], { cwd })).lines;
  const chosen = [preferred, 'origin', names.length === 1 && names[0]].find((name) => name && names.includes(name));
  if (chosen) return chosen;
  throw new OperatorError(
    names.length === 0
      ? 'This repository has no remote, and Holdpoint works through one so that it never touches your checkout. Add one with `git remote add origin URL`, and push to it. A bare repository on this computer will do.'
      : `This repository has several remotes and no origin (${printable(names.join(', '))}). Choose one with \`git config remote.pushDefault NAME\`.`,
  );
}
