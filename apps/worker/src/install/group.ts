import { GROUP } from '../layout.ts';
import { EXIT, Problem } from '../problem.ts';
import { runProgram, tryProgram } from './programs.ts';

function findGroupId(): number | undefined {
  const entry = tryProgram('getent', 'group', GROUP);
  return entry === undefined ? undefined : Number(entry.split(':')[2]);
}

export function demandUser(name: string): void {
  if (tryProgram('getent', 'passwd', '--', name)?.startsWith(`${name}:`)) return;
  throw new Problem(`There is no user named ${name}. Name one with --allow-user.`, EXIT.usage);
}

/** The id of the group whose members may use the socket, with this user in it. */
export function prepareGroup(user: string | undefined): number {
  if (findGroupId() === undefined) runProgram('groupadd', '--system', GROUP);
  if (user) runProgram('usermod', '--append', '--groups', GROUP, '--', user);
  const gid = findGroupId();
  if (gid === undefined)
    throw new Problem(`The group ${GROUP} was made, but cannot be found. Check this system's user database.`);
  return gid;
}

export function removeGroup(): void {
  if (findGroupId() !== undefined) runProgram('groupdel', GROUP);
}
