import { codeOf, pairAgent } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { vi } from 'vitest';
import { BLINK } from './protocol.ts';

export const test = base
  /** Pairs an agent of the owner for the length of the test, since they may have only three. */
  .extend('pair', ({ instance, owner }, { onCleanup }) => {
    const agents = [];
    onCleanup(() => Promise.all(agents.map(({ id }) => codeOf(owner.api.agent.revoke.mutate({ agentId: id })))));
    return async (options) => {
      agents.push(await pairAgent(instance, owner, options));
      return agents.at(-1);
    };
  })
  /** With every scope. */
  .extend('agent', ({ pair }) => pair())
  .extend('projectId', ({ owner }) => addProject(owner))
  /** A second server on the same database. */
  .extend('other', { scope: 'file' }, async ({ instance }, { onCleanup }) => {
    const other = await instance.addServer();
    onCleanup(() => other[Symbol.asyncDispose]());
    return other;
  });

export const addProject = async ({ api }, title = 'Blink', rawMml = BLINK) =>
  (await api.project.create.mutate({ title, rawMml })).id;

export const askDraft = (agent, input = {}) => agent.ask('project_draft.create', { raw_mml: BLINK, ...input });

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

/** What is left of an agent's quotas, as its owner sees it: looking costs none. */
export async function quotaLeft({ api }, { id }) {
  const { quotas } = (await api.agent.list.query()).items.find((agent) => agent.id === id);
  return { reads: quotas.reads.remaining, requests: quotas.requests.remaining, builds: quotas.builds.remaining };
}

/** Starts a call that waits, and returns once it has been let in and charged. */
export async function startWaiting(owner, agent, call) {
  const { reads } = await quotaLeft(owner, agent);
  const answer = call();
  await until(async () => (await quotaLeft(owner, agent)).reads < reads);
  return { answer };
}

export const isWaiting = (server, owner) => server.store.feed.watched.includes(`workspace:${owner.id}`);

/** Lets time pass for all that an agent has used so far. */
export const ageQuotas = ({ sql }, agent, interval) =>
  sql`update quota_use set at = at - ${interval}::interval where agent_id = ${agent.id}`;

/** Makes requests that the owner rejects at once, so that they use quota and none stays open. */
export async function askAndReject({ api }, agent, count, action, input) {
  for (let made = 0; made < count; made++)
    await api.request.reject.mutate({ requestId: await agent.ask(action, input) });
}
