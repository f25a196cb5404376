import { PASSWORD, signIn } from '@holdpoint/test-kit/person';
import { createRepository } from '@holdpoint/test-kit/repository';
import pLimit from 'p-limit';
import type { Rig } from '../rig/rig.ts';
import { type Actor, Caller, type Credentials } from './caller.ts';

export interface Person extends Credentials {
  id: number;
  email: string;
}

export interface Board {
  id: number;
  repoPath: string;
  /** Pushes a new commit, and gives its name. */
  push(): Promise<string>;
}

export type Team = Awaited<ReturnType<typeof foundTeam>>;

/** Three people and two boards, made over HTTP before the first fault. The guest's role keeps changing. */
export async function foundTeam(actor: Actor, { origin, setupTokens, folder }: Rig) {
  async function join(username: string, tokens: readonly string[]): Promise<Person> {
    const email = `${username}@example.com`;
    // Of the set-up links that the two servers printed, only one need work.
    for (const token of tokens)
      await Caller.stranger(actor).once('invitation.accept', { token, email, username, password: PASSWORD });
    const { id, cookie, api } = await signIn(origin, email);
    await api.account.acceptTerms.mutate({});
    return { id, email, by: { kind: 'session', id }, headers: { cookie, origin } };
  }

  const owner = await join('owner', setupTokens);
  const asOwner = new Caller(actor, owner);

  async function invite(username: string): Promise<Person> {
    const { url } = await asOwner.demand('invitation.create', { email: `${username}@example.com` });
    return join(username, [new URL(url).hash.slice(1)]);
  }
  const [approver, guest] = await Promise.all([invite('approver'), invite('guest')]);

  async function addBoard(name: string): Promise<Board> {
    const repo = await createRepository(folder);
    const { id } = await asOwner.demand('board.create', { name, repo: repo.path });
    for (const { email } of [approver, guest])
      await asOwner.demand('board.addMember', { boardId: id, email, role: 'approver' });
    const inTurn = pLimit(1);
    return { id, repoPath: repo.path, push: () => inTurn(() => repo.push()) };
  }
  return { owner, approver, guest, boards: await Promise.all(['Shop', 'Depot'].map(addBoard)) };
}
