import type { Outputs } from '@holdpoint/client';
import { type Actor, Caller, newMark, pause } from './caller.ts';
import type { InputOf } from './operations.ts';
import type { Board, Person } from './team.ts';

type Page = Outputs['topic']['get'];

const TOPICS_UNDER_WAY = 6;
const UNDER_WAY = [
  'discussing',
  'plan_approved',
  'developing',
  'dev_done',
  'deploy_approved',
  'deploying',
  'deploy_failed',
] as const;

/** A person who opens topics, and takes them through their approvals. They leave tabs open, and come back to them. */
export async function review(actor: Actor, person: Person, { id: boardId }: Board): Promise<never> {
  const caller = new Caller(actor, person);
  const tabs = new Map<string, Page>();
  for (; ; await pause(actor, 30, 150)) {
    const { items } = await caller.demand('topic.list', { boardId, statuses: [...UNDER_WAY] });
    if (items.length < TOPICS_UNDER_WAY) {
      await write(actor, caller, 'topic.create', { boardId, title: newMark(), content: newMark() });
      continue;
    }
    const page = await caller.demand('topic.get', { topicId: actor.random.pick(items).id });
    const tab = `${page.id} ${page.release ? 'commit' : 'plan'}`;
    const old = tabs.get(tab);
    if (page.planPostId !== null) tabs.set(tab, page);
    if (old && old.lastPostId !== page.lastPostId && isWaiting(page)) await approve(actor, caller, old);
    await act(actor, caller, page);
  }
}

/** Under an idempotency key it is sent until it is answered. Without one, it is never sent twice. */
function write<Op extends 'topic.create' | 'topic.post'>(
  { random }: Actor,
  caller: Caller,
  op: Op,
  input: InputOf<Op>,
) {
  return random.percent(70) ? caller.repeat(op, { ...input, idempotencyKey: newMark() }) : caller.once(op, input);
}

const isWaiting = ({ allowedActions }: Page) => allowedActions.some((action) => action.startsWith('approve'));

async function act(actor: Actor, caller: Caller, page: Page): Promise<unknown> {
  const { random } = actor;
  const { id: topicId, tasks, planPostId, release } = page;
  const say = (quiet: boolean) => write(actor, caller, 'topic.post', { topicId, content: newMark(), quiet });

  if (tasks.length === 0 && planPostId === null && !release) return say(false);
  if (random.percent(12)) return say(random.percent(30));
  if (tasks.length > 0 && random.percent(10)) return caller.click('topic.stop', () => ({ topicId }));
  if (random.percent(1)) {
    await caller.click('topic.close', () => ({ topicId }));
    return random.percent(70) && caller.click('topic.reopen', () => ({ topicId }));
  }
  // Someone who may not approve just now still has a page that says they may.
  return tasks.every(({ kind }) => kind === 'reply') && approve(actor, caller, page);
}

/** Approves what the page shows. The note tells each press from every other. */
export async function approve({ random }: Actor, caller: Caller, page: Page): Promise<boolean> {
  const { id: topicId, planPostId, release } = page;
  const seen = { topicId, ...(random.percent(50) && { lastPostId: page.lastPostId }) };
  if (release) {
    const { commitSha } = release;
    const affects = release.affects.map(({ releaseId }) => releaseId);
    return caller.click('topic.approveDeploy', () => ({ ...seen, commitSha, affects, note: newMark() }));
  }
  return planPostId !== null && caller.click('topic.approvePlan', () => ({ ...seen, planPostId, note: newMark() }));
}
