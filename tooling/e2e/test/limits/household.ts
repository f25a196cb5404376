import { once } from 'node:events';
import { createServer } from 'node:http';
import { accepted, pairAgent, preparePairing, registerWorker } from '@holdpoint/test-kit';
import { vi } from 'vitest';
import { BLINK, relayCommand } from '../agents/protocol.ts';
import { finishedBuild } from '../projects/compiler.ts';

/** Stands in for every Git host, model provider and webhook receiver, so that no call leaves this machine. */
export async function startOutside() {
  const server = createServer((request, response) => request.resume().on('end', () => response.writeHead(404).end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, [Symbol.dispose]: () => void server.close() };
}

/**
 * An administrator with one of everything, and `mark` in each text of it. `values` has an input for each name of a field
 * that needs a real one. The ids in it are of spare things where a call could end one, so that `credentials` stay good.
 */
export async function makeHousehold(instance, name, mark, outside) {
  const [person, colleague] = [await instance.addPerson(name, { admin: true }), await instance.addPerson(`${name}2`)];
  const { api } = person;
  const board = await instance.addBoard(person, mark);
  const boardId = board.id;
  await api.board.addMember.mutate({ boardId, email: colleague.email, role: 'member' });
  const { releaseId, commitSha } = await board.deployed(mark);
  const { topicId, planPostId } = await board.planned(mark);
  await api.topic.post.mutate({ topicId, content: `Mind the ${mark}.` });
  const task = await board.worker.claim();
  accepted(await board.worker.post(task, { content: mark, usage: { cost_usd: 1 } }));
  const machine = await registerWorker(instance.url, boardId, mark);
  const webhook = await api.webhook.add.mutate({ boardId, name: mark, format: 'json', url: `${outside.url}/${mark}` });

  const rawMml = BLINK.replace('Blink', mark);
  const { id: projectId } = await api.project.create.mutate({ title: mark, rawMml });
  // With no compiler to be found, a build is its source alone.
  const { PATH, HOME } = process.env;
  vi.stubEnv('PATH', instance.folder).stubEnv('HOME', instance.folder);
  const build = await finishedBuild(person, projectId);
  vi.stubEnv('PATH', PATH).stubEnv('HOME', HOME);
  const [agent, spareAgent] = [await pairAgent(instance, person, { name: mark }), await pairAgent(instance, person)];
  const requestId = await agent.ask('project_draft.create', { raw_mml: rawMml, human_summary: mark });
  const pairing = await preparePairing(instance.url, { owner_email: person.email, agent_name: mark });
  const [key, spareKey] = [
    await api.apiKey.create.mutate({ name: mark }),
    await api.apiKey.create.mutate({ name: 'x' }),
  ];
  const provider = { provider: 'openai-compatible', model: mark, baseUrl: `${outside.url}/v1` };
  await api.ai.saveProvider.mutate({ ...provider, token: `sk-${mark}` });
  await api.ai.setMode.mutate({ mode: 'token' });
  await api.flux.grant.mutate({ personId: person.id, credits: 5, note: mark });

  const ids = {
    boardId,
    topicId,
    postId: planPostId,
    planPostId,
    releaseId,
    taskId: task.id,
    workerId: machine.id,
    webhookId: webhook.id,
    projectId,
    buildId: build.id,
    requestId,
    agentId: spareAgent.id,
    apiKeyId: spareKey.id,
    personId: colleague.id,
    pairingToken: pairing.body.pairing_token,
    text: relayCommand(agent.id, 'project.validate.request', { project_id: projectId }),
  };
  const values = {
    ...ids,
    ...provider,
    claimToken: task.claim_token,
    verificationCode: machine.verificationCode,
    commitSha,
    revision: 1,
    kind: 'message',
    name: build.report.files[0],
    rawMml: BLINK,
    query: 'mind',
    repo: `${outside.url}/team/shop.git`,
    defaultBranch: 'main',
    url: `${outside.url}/hook`,
    email: colleague.email,
    ownerEmail: person.email,
    username: colleague.username,
    password: 'not the right password',
    sha256: '0'.repeat(64),
    secretSha256: '0'.repeat(64),
  };
  const credentials = {
    session: { cookie: person.cookie },
    apiKey: { authorization: `Bearer ${key.key}` },
    agent: agent.headers,
    worker: board.worker.headers,
  };
  return { person, board, ids, values, credentials };
}
