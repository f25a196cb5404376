import { realpathSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createClient } from '@holdpoint/client';
import { codeOf, PASSWORD, signIn } from '@holdpoint/test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { startPuppets } from '../runner/puppets.ts';
import { descendantsOf, eventually, expectAllToEnd, newComputer } from './command.ts';
import { addProject, approveMachine, UP_LINK, up } from './project.ts';

const nodeRunning = async (run, command) =>
  (await descendantsOf(run)).find(
    (found) => found.command.endsWith(`main.cjs ${command}`) && !found.command.includes('sh -c'),
  );

test('the link alone approves nothing, and nothing is offered without it', async () => {
  const computer = newComputer();
  const run = up(computer, (await addProject(computer)).checkout, undefined, {
    DATABASE_URL: 'postgres:///my-own-app',
  });
  const { origin: url, hash } = new URL(await run.prints(UP_LINK));
  const [token, stranger] = [hash.slice(1), createClient({ url })];
  expect(await codeOf(stranger.welcome.inspectMachine.mutate({ token: 'guess' }))).toBe('NOT_FOUND');
  expect(await codeOf(stranger.welcome.enterAsGuest.mutate({ token }))).toBe('NOT_FOUND');
  expect(await codeOf(stranger.welcome.registerMachine.mutate({ token }))).toBe('UNAUTHORIZED');

  const { setupToken } = await stranger.welcome.inspectMachine.mutate({ token });
  await stranger.invitation.accept.mutate({
    token: setupToken,
    email: 'ada@example.com',
    username: 'ada',
    password: PASSWORD,
  });
  const { api } = await signIn(url, 'ada@example.com');
  await api.account.acceptTerms.mutate({});
  const registered = await api.welcome.registerMachine.mutate({ token });
  expect(await api.welcome.registerMachine.mutate({ token })).toEqual(registered);
  expect((await api.worker.list.query({ boardId: registered.boardId })).items).toMatchObject([{ status: 'pending' }]);

  const { workerId, verificationCode } = registered;
  await api.worker.approve.mutate({ workerId, verificationCode, kinds: ['reply'] });
  await run.prints(/The machine is approved/);
  expect(await codeOf(stranger.welcome.inspectMachine.mutate({ token }))).toBe('NOT_FOUND');
});

test('a daemon or runner that dies comes back, and no process outlives Ctrl-C or kill -9', {
  timeout: 120_000,
}, async () => {
  const computer = newComputer();
  const { checkout } = await addProject(computer);
  const puppets = await startPuppets(computer.folder);
  onTestFinished(puppets.close);
  const first = up(computer, checkout, ['--agent', puppets.agent.command]);
  const { api, boardId } = await approveMachine(first);
  for (const command of ['daemon', 'run']) {
    const { pid } = await nodeRunning(first, command);
    process.kill(pid, 'SIGKILL');
    await first.prints(new RegExp(`${command}\\w* stopped \\(SIGKILL\\), and is started again`));
    await eventually(async () => expect((await nodeRunning(first, command)).pid).not.toBe(pid));
  }
  const thinking = puppets.next('planner');
  await api.topic.create.mutate({ boardId, title: 'Think', content: 'Take your time.' });
  await thinking;
  const ofFirst = await descendantsOf(first);
  expect((await first.stop('SIGINT')).exitCode).toBe(0);
  await expectAllToEnd(ofFirst);

  // The task was handed back, so the agent is at it again.
  const thinkingAgain = puppets.next('planner');
  const second = up(computer, checkout, []);
  await thinkingAgain;
  const ofSecond = await descendantsOf(second);
  expect(ofSecond.map(({ command }) => command).join('\n')).toMatch(
    /(?=.*postgres)(?=.*cjs daemon)(?=.*cjs run)(?=.*puppet)/s,
  );
  await second.stop('SIGKILL');
  await expectAllToEnd(ofSecond);
});

test("run again, it installs this build's mai_node, restores the branch, and asks anew for a revoked machine", async () => {
  const computer = newComputer();
  const { checkout, remote, branches } = await addProject(computer);
  const first = up(computer, checkout);
  const { boardId, workerId } = await approveMachine(first);
  await first.stop();

  // As an earlier Holdpoint would have left it.
  const current = join(dirname(await first.prints(/Config +(\S+)/)), '../opt/vooo-mai/current');
  const [installed, earlier] = [realpathSync(current), join(dirname(current), 'versions/0.0.1_000000000000')];
  renameSync(installed, earlier);
  rmSync(current);
  symlinkSync(earlier, current);
  await computer.git(remote, 'branch', '-D', 'holdpoint/next');

  const second = up(computer, checkout, []);
  const { api } = await signIn(await second.prints(/(http:\S+)\/boards/), 'ada@example.com');
  expect([realpathSync(current), await branches()]).toEqual([installed, 'holdpoint/next\nmain']);
  await api.worker.revoke.mutate({ workerId });
  await second.stop();

  const again = await approveMachine(up(computer, checkout, []));
  expect([again.boardId, again.workerId === workerId]).toEqual([boardId, false]);
});
