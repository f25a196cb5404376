import { lstat, mkdir, mkdtemp, readFile, realpath, stat, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { replaceFile } from '../../durable-files.ts';
import { isInside } from '../config/fields.ts';

/** From a place in the home folder to what is found there. */
export type Links = [place: string, target: string][];

/** Puts those of the paths that lie in the user's home at the same place in the scratch one. */
export function sameLinks(paths: string[]): Links {
  const inHome = paths.filter((path) => path !== homedir() && isInside(homedir(), path));
  return inHome.map((path) => [relative(homedir(), path), path]);
}

/** A home folder for one program, so that what one step writes there, such as a token, reaches no other. */
export async function makeHome(parent: string, links: Links): Promise<string> {
  const home = await mkdtemp(join(parent, 'home-'));
  const made: string[] = [];
  for (const [place, target] of links.toSorted(([a], [b]) => a.length - b.length)) {
    const link = join(home, place);
    // It would be made in the real folder.
    if (made.some((outer) => isInside(outer, link))) continue;
    await mkdir(dirname(link), { recursive: true });
    await symlink(target, link);
    made.push(link);
  }
  return home;
}

/** An agent that renews its token may rename a new file over the link. The old token is then void, so the new one is kept. */
export async function keepRenewedLogins(home: string, logins: string[]): Promise<void> {
  for (const [place, original] of sameLinks(logins)) {
    const file = join(home, place);
    const isReplaced = (await realpath(file).catch(() => '')) === file && (await lstat(file)).isFile();
    if (isReplaced && (await stat(original)).isFile())
      await replaceFile(await realpath(original), await readFile(file), 0o600);
  }
}
