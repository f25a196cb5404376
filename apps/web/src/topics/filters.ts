import type { Outputs } from '@holdpoint/client';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Stage = keyof Outputs['topic']['count'];

/** In the order in which the list shows them: what waits for a person comes first. */
const WAITING: Stage[] = ['deploy_failed', 'dev_done', 'plan_ready'];
const ACTIVE: Stage[] = [...WAITING, 'deploying', 'deploy_approved', 'developing', 'plan_approved', 'discussing'];
export const STAGES: Stage[] = [...ACTIVE, 'deployed', 'closed'];

const TOPICS_PER_GROUP = 15;
/** About a screenful: each has a snippet to cut and draw. */
const MATCHES_PER_PAGE = 20;

/** As the address holds them. `mine` means whoever opens the link. */
export type Filters = { q?: string; stage?: Stage; author?: string; mine?: true; waiting?: true };

/** The router reads `q=123` as a number. */
const textOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');

export function readFilters({ q, stage, view, author, mine, waiting }: Record<string, unknown>): Filters {
  return {
    q: textOf(q).trim().slice(0, 300) || undefined,
    // Links from earlier versions say `view`.
    stage: STAGES.find((known) => known === (stage ?? view)),
    author: textOf(author).trim().slice(0, 100) || undefined,
    mine: mine === true || undefined,
    waiting: waiting === true || undefined,
  };
}

/** The queries behind each form of the page: matches, one stage in full, or the newest of each active stage. */
export function queriesFor(boardId: number, { q = '', stage, author: named, mine, waiting }: Filters, me: string) {
  const author = mine ? me : named;
  const stages = (stage ? [stage] : STAGES).filter((each) => !waiting || WAITING.includes(each));
  const active = stages.filter((each) => ACTIVE.includes(each));
  const narrowed = stage || waiting ? stages : undefined;
  return {
    stages,
    counts: trpc.topic.count.queryOptions({ boardId, author }),
    matches: trpc.topic.search.infiniteQueryOptions(
      { boardId, query: q, stages: narrowed, author, limit: MATCHES_PER_PAGE },
      byCursor,
    ),
    oneStage: trpc.topic.list.infiniteQueryOptions({ boardId, stages, author }, byCursor),
    groups: trpc.topic.listByStage.queryOptions({ boardId, stages: active, author, limit: TOPICS_PER_GROUP }),
  };
}

export type TopicQueries = ReturnType<typeof queriesFor>;
