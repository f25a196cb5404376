import { expect, test } from 'vitest';
import { newComputer } from './command.ts';
import { startPrivateGitHost } from './private-git-host.ts';
import { addProject, approveMachine, up } from './project.ts';

async function expectTipToBeRead(computer, { checkout, remote }) {
  const { api, boardId } = await approveMachine(up(computer, checkout));
  const headSha = await computer.git(remote, 'rev-parse', 'holdpoint/next');
  expect(await api.board.get.query({ boardId })).toMatchObject({ headSha, repo: { verified: true, hasToken: false } });
}

test('a private HTTPS remote is reached through the credential helper, if that may push', async () => {
  const computer = newComputer();
  const project = await addProject(computer);
  const host = await startPrivateGitHost(computer.folder);
  const configure = (...setting) => computer.git(computer.home, 'config', '--global', ...setting);
  const usePassword = (password) => configure('credential.helper', `!echo username=ada; echo password=${password}; :`);
  await computer.git(project.checkout, 'remote', 'set-url', 'origin', `${host.url}/team/shop.git`);
  await configure('http.sslCAInfo', host.certificate);

  expect((await up(computer, project.checkout).child).stderr).toMatch(/^Cannot read https:.*credential helper/);
  await usePassword('reader');
  expect((await up(computer, project.checkout).child).stderr).toMatch(/^Cannot push to https:.*403/s);
  expect(await project.branches()).toBe('main');
  await usePassword('writer');
  await expectTipToBeRead(computer, project);
});

test("an SSH remote is reached with the ssh command of the user's Git config", async () => {
  const computer = newComputer();
  const project = await addProject(computer);
  // Runs the remote's command right here, so nothing leaves this computer.
  const ssh = computer.addProgram('my-ssh', `for last; do :; done; cd ${computer.folder} && exec sh -c "$last"`);
  await computer.git(computer.home, 'config', '--global', 'core.sshCommand', ssh);
  await computer.git(project.checkout, 'remote', 'set-url', 'origin', 'git@127.0.0.1:team/shop.git');
  await expectTipToBeRead(computer, project);
});
