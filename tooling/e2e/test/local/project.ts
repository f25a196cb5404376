import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createClient } from '@holdpoint/client';
import { PASSWORD, signIn } from '@holdpoint/test-kit';

/** A checkout with one commit, pushed to a bare repository. */
export async function addProject(
  { folder, home, git },
  { name = 'shop', branch = 'main', files = { 'README.md': name } } = {},
) {
  const [checkout, remote] = [join(home, name), join(folder, `team/${name}.git`)];
  await git(home, 'init', '--bare', '-b', branch, remote);
  await git(home, 'init', '-b', branch, checkout);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), text);
  }
  await git(checkout, 'add', '.');
  await git(checkout, 'commit', '-m', 'Begin');
  await git(checkout, 'remote', 'add', 'origin', remote);
  await git(checkout, 'push', '-u', 'origin', branch);
  return { checkout, remote, branches: () => git(remote, 'branch', '--format=%(refname:short)') };
}

/** For tests that give the agent nothing to do, any program will do as one. */
export const up = (computer, cwd, flags = ['--agent', 'cat'], env = {}) =>
  computer.holdpoint(['up', '--port', '0', '--no-open', ...flags], { cwd, env });

export const UP_LINK = /http:\S+\/up#\w{64}/;

/** Makes the calls that the page makes, and waits until the machine works. */
export async function approveMachine(run) {
  const { origin: url, hash } = new URL(await run.prints(UP_LINK));
  const [token, stranger] = [hash.slice(1), createClient({ url })];
  const { setupToken } = await stranger.welcome.inspectMachine.mutate({ token });
  const account = { email: 'ada@example.com', username: 'ada', password: PASSWORD };
  if (setupToken) await stranger.invitation.accept.mutate({ token: setupToken, ...account });
  const { api } = await signIn(url, account.email);
  await api.account.acceptTerms.mutate({});
  const { boardId, ...machine } = await api.welcome.registerMachine.mutate({ token });
  await api.worker.approve.mutate({ ...machine, kinds: ['reply', 'develop', 'deploy'] });
  await run.prints(/The machine is approved/);
  return { api, url, token, boardId, workerId: machine.workerId };
}
