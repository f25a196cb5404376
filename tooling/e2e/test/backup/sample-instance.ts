import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBoard, PASSWORD, pairAgent, signIn, startGitHost } from '@holdpoint/test-kit';
import { BLINK, FAST_BLINK } from '../agents/protocol.ts';
import { enrol } from '../people/visitor.ts';

/** What COPY must escape, and what a careless encoding would lose. */
const AWKWARD = 'A tab\there, a backslash \\N,\n\\.\nкириллица and 🚦.';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/**
 * Gives a new instance one of most things, through its public interfaces alone, and leaves work under way. Answers with
 * what its users then know: their credentials, and what they were shown. `expectWhole` reads that, from every release.
 */
export async function fillInstance(server, owner) {
  const { api } = owner;
  const board = await createBoard(server, owner);
  const colleague = await addColleague(server, owner, board.id);
  const topicIds = [
    (await board.deployed('Deployed')).topicId,
    (await board.planned('Planned')).topicId,
    (await board.deploying({}, 'Being deployed')).topic_id,
    (await board.developed('Approved for deploying')).topicId,
    (await board.developing({}, 'Being developed')).topic_id,
    await board.open('Awkward text', AWKWARD),
  ];
  await board.approveDeploy(topicIds[3]);
  await api.flux.grant.mutate({ personId: owner.id, credits: 50 });
  const agent = await pairAgent(server, owner);

  return {
    owner: { email: owner.email, password: PASSWORD, flux: 50 },
    colleague,
    apiKey: (await api.apiKey.create.mutate({ name: 'Script' })).key,
    worker: { id: board.worker.id, secret: board.worker.secret },
    agent: { id: agent.id, token: agent.token },
    boardId: board.id,
    topics: await Promise.all(topicIds.map((topicId) => readTopic(owner, topicId))),
    project: await addProject(owner, agent),
    saved: await saveTokens(owner, board),
  };
}

export async function readTopic({ api }, topicId) {
  const { title } = await api.topic.get.query({ topicId });
  const { items } = await api.topic.listPosts.query({ topicId });
  return { id: topicId, title, posts: items.map(({ id, content }) => ({ id, content })) };
}

async function addColleague(server, { api }, boardId) {
  const email = 'colleague@example.com';
  const token = new URL((await api.invitation.create.mutate({ email })).url).hash.slice(1);
  await api.invitation.accept.mutate({ token, username: 'colleague', password: PASSWORD });
  await (await signIn(server.url, email)).api.account.acceptTerms.mutate({});
  await api.board.addMember.mutate({ boardId, email, role: 'approver' });
  const { backupCodes } = await enrol(server, { email });
  return { email, password: PASSWORD, backupCode: backupCodes[0] };
}

async function addProject({ api }, agent) {
  const { id: projectId } = await api.project.create.mutate({ title: 'Blink', rawMml: BLINK });
  await api.project.update.mutate({ projectId, revision: 1, rawMml: FAST_BLINK });
  const requestId = await agent.ask('project.build.request', { project_id: projectId });
  await api.request.approve.mutate({ requestId });
  while ((await api.request.get.query({ requestId })).status === 'approved') await sleep(50);

  const buildId = (await agent.outcome(requestId)).result.build_id;
  const { status, report } = await api.build.get.query({ buildId });
  const files = {};
  for (const name of report.files) {
    files[name] = sha256(Buffer.from((await api.build.getFile.query({ buildId, name })).base64, 'base64'));
  }
  return { id: projectId, revisions: [BLINK, FAST_BLINK], requestId, build: { id: buildId, status, files } };
}

/** Their addresses are those of a host that is gone by the time anyone opens the instance, so nothing may call them. */
async function saveTokens({ api }, { repo }) {
  const [repoToken, aiToken] = ['sample-repository-token', 'sample-provider-token'];
  await using host = await startGitHost(repo, repoToken);
  const { id: boardId } = await api.board.create.mutate({ name: 'Private', repo: host.url, token: repoToken });
  const { origin } = new URL(host.url);
  await api.ai.saveProvider.mutate({ provider: 'openai-compatible', model: 'sample', baseUrl: origin, token: aiToken });
  const webhook = { boardId, name: 'Chat', format: 'json', url: `${origin}/hook` };
  const { secret: webhookSecret } = await api.webhook.add.mutate(webhook);
  return { boardId, repoToken, aiToken, webhookUrl: webhook.url, webhookSecret };
}
