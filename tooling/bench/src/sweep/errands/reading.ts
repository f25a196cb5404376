import type { Errand } from '../site.ts';

export const readBoard: Errand = async ({ api, client, boardId, topicId }) => {
  await api.inbox.list.query({ limit: 50 });
  await api.board.list.query();
  await api.board.get.query({ boardId });
  await api.board.listMembers.query({ boardId });
  await api.board.listDeploys.query({ boardId });
  await api.board.listCostsByMonth.query({ boardId });
  await api.board.listCostsByTopic.query({ boardId });
  await api.board.listEvents.query({ boardId });
  await client('of an old topic').board.listEvents.query({ boardId, topicId });
  await client('of a rare person').board.listEvents.query({ boardId, actor: 'person9' });
  await client('of settings').board.listEvents.query({ boardId, group: 'settings' });
  await client('long ago').board.listEvents.query({ boardId, until: new Date(Date.now() - 5e10).toISOString() });
  await api.worker.list.query({ boardId });
  await api.webhook.list.query({ boardId });
};

export const readTopics: Errand = async ({ api, client, boardId, topicId, postId, releaseId, developedId }) => {
  await api.topic.count.query({ boardId });
  await api.topic.list.query({ boardId });
  await client('of a rare person').topic.list.query({ boardId, author: 'person9' });
  await api.topic.listByStage.query({ boardId });
  await api.topic.get.query({ topicId });
  await client('before its deploy').topic.get.query({ topicId: developedId });
  await api.topic.listPosts.query({ topicId });
  await api.topic.getPost.query({ topicId, postId });
  await api.topic.getEvidence.query({ releaseId });
  await client('the commonest word').topic.search.query({ boardId, query: 'the' });
  await client('a word and a prefix').topic.search.query({ boardId, query: 'скидками дост' });
  await client('a rare word on all boards').topic.search.query({ query: 'pushed' });
};

export const readWorkspace: Errand = async ({ api, agent }) => {
  await api.project.list.query({});
  await api.build.list.query({});
  await api.request.list.query({});
  await api.agent.list.query();
  await api.agent.listEvents.query({});
  await api.relay.preparePackage.query({ agentId: agent.id });
  await api.flux.getBalance.query();
  await api.flux.listEntries.query({});
};

export const readPeople: Errand = async ({ api, subscribe }) => {
  await api.instance.get.query();
  await api.account.get.query();
  await api.profile.get.query({ username: 'person9' });
  await api.preferences.get.query();
  await api.notification.getMailChoice.query();
  await api.apiKey.list.query();
  await api.ai.getSettings.query();
  await api.person.list.query();
  await api.invitation.list.query();
  await api.flux.listBalances.query();
  await subscribe('live.changes');
};
