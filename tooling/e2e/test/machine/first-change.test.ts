import { join } from 'node:path';
import { createRepository, signIn } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addUser, PASSWORD, ROOT, scratch, startServer } from '../../../../apps/server/test/command.ts';
import { test } from './fixtures.ts';
import { approve, fails, succeeds } from './machine.ts';

test('one line installs a machine, whose commands alone take a topic to deployed', async ({ machine }) => {
  const dataDir = join(scratch(), 'data');
  const [server, repo] = await Promise.all([startServer(dataDir), createRepository(machine.folder)]);
  await addUser(dataDir, 'ada', { flags: ['--admin'] });
  const { api } = await signIn(server.url, 'ada@example.com', PASSWORD);
  await api.account.acceptTerms.mutate({});
  const { id: boardId } = await api.board.create.mutate({ name: 'Shop', repo: repo.path, defaultBranch: 'main' });

  const printed = await succeeds(machine.install(server, ['--board', `${boardId}`]));
  expect(printed).toContain(`${server.url}/boards/${boardId}/settings/machines`);
  expect(printed).toContain(`${machine.launcher} daemon`);
  await machine.startDaemon();
  await fails(machine.run(['task', 'claim']), 3, /still pending/);
  await approve(api, printed);

  const mai = async (...args) => JSON.parse(await succeeds(machine.run(args)));
  const claim = async (kind) => (await mai('task', 'claim', '--wait', '20', '--kinds', kind)).tasks[0];
  function finish({ id, topic_id, claim_token }, fields) {
    const post = { task_id: id, topic_id, claim_token, client_msg_id: 'result', content: 'Done.', done: 1 };
    return mai('post', JSON.stringify({ ...post, ...fields }));
  }

  const waiting = claim('reply');
  const { id: topicId } = await api.topic.create.mutate({ boardId, title: 'Footer', content: 'Move the footer.' });
  const reply = await waiting;
  expect((await mai('topic', 'get', `${topicId}`)).posts[0].content).toBe('Move the footer.');
  const { post_id: planPostId } = await finish(reply, { role: 'planner', kind: 'plan' });
  await api.topic.approvePlan.mutate({ topicId, planPostId });

  const handedBack = await claim('develop');
  await mai('task', 'release', `${handedBack.id}`, handedBack.claim_token);
  const develop = await claim('develop');
  expect(await mai('task', 'lease', `${develop.id}`, develop.claim_token)).toHaveProperty('lease_until');
  const commitSha = await repo.push();
  await finish(develop, { role: 'developer', kind: 'build_result', result_status: 'success', commit_sha: commitSha });
  await api.topic.approveDeploy.mutate({ topicId, commitSha });

  const deploy = await claim('deploy');
  expect(JSON.parse(deploy.payload)).toMatchObject({ commit_sha: commitSha, approved_by: 'ada' });
  await finish(deploy, { role: 'deployer', kind: 'deploy_result', result_status: 'success' });
  expect((await mai('api', 'GET', `/mai/topic?topic_id=${topicId}`)).topic.status).toBe('deployed');
  expect((await api.topic.get.query({ topicId })).status).toBe('deployed');
  expect(await succeeds(machine.run(['status']))).toMatch(/to update, run setup again/);
});

test('the mai_node of the packed package sets a machine up', async ({ machine, mock }) => {
  const npm = (args, cwd) => succeeds(machine.exec('npm', [...args, '--offline'], { cwd }));
  // No scripts: they would build again under the feet of the other tests.
  const packed = await npm(['pack', '--ignore-scripts', '--pack-destination', machine.folder], ROOT);
  const global = join(machine.folder, 'npm');
  await npm(['install', '--global', '--prefix', global, `./${packed.split('\n').at(-1)}`], machine.folder);
  const command = join(global, 'bin/mai_node');

  await succeeds(machine.exec(command, ['setup', '--server', mock.url, '--board', '1', '--prefix', machine.prefix]));
  await machine.startDaemon();
  const status = machine.exec(command, ['status', '--json'], { env: { MAI_SOCKET: machine.socket } });
  expect(JSON.parse(await succeeds(status))).toMatchObject({ state: 'approved', version: '1.0.0' });
});
