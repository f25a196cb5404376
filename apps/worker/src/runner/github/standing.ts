import * as z from 'zod';
import type { Api } from './api.ts';

// Only GraphQL tells which checks are required, and documents whether a pull request may be merged.
const QUERY = `query ($owner: String!, $name: String!, $number: Int!, $head: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      state isDraft baseRefName headRefOid mergeable mergeStateStatus reviewDecision isMergeQueueEnabled
      headRef { target { oid } }
      mergeCommit { oid }
      latestOpinionatedReviews(first: 100, writersOnly: true) { nodes { state } }
    }
    object(oid: $head) {
      ... on Commit {
        statusCheckRollup {
          contexts(first: 100, after: $after) {
            pageInfo { hasNextPage endCursor }
            nodes {
              ... on CheckRun { name conclusion startedAt isRequired(pullRequestNumber: $number) }
              ... on StatusContext { name: context state createdAt isRequired(pullRequestNumber: $number) }
            }
          }
        }
      }
    }
  }
}`;

const Commit = z.object({ oid: z.string() });

const PullRequest = z.object({
  state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
  isDraft: z.boolean(),
  baseRefName: z.string(),
  /** Trails `headRef` for a moment after a push. */
  headRefOid: z.string(),
  headRef: z.object({ target: Commit }).nullable(),
  mergeable: z.string(),
  mergeStateStatus: z.string(),
  mergeCommit: Commit.nullable(),
  reviewDecision: z.string().nullable(),
  latestOpinionatedReviews: z.object({ nodes: z.array(z.object({ state: z.string() })) }),
  isMergeQueueEnabled: z.boolean(),
});

const named = { name: z.string(), isRequired: z.boolean() };
const Check = z.union([
  z
    .object({ ...named, conclusion: z.string().nullable(), startedAt: z.string().nullable() })
    .transform(({ conclusion, startedAt, ...check }) => ({
      ...check,
      kind: 'run',
      state: conclusion ?? 'PENDING',
      at: startedAt,
    })),
  z
    .object({ ...named, state: z.string(), createdAt: z.string() })
    .transform(({ createdAt, ...check }) => ({ ...check, kind: 'status', at: createdAt })),
]);
export type Check = z.output<typeof Check>;

const Checks = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  nodes: z.array(Check.nullable()),
});

const Answer = z.object({
  repository: z.object({
    pullRequest: PullRequest,
    object: z.object({ statusCheckRollup: z.object({ contexts: Checks }).nullable() }).nullable(),
  }),
});

export interface Standing extends z.output<typeof PullRequest> {
  checks: Check[];
  /** A fine-grained token may be unable to read check runs. */
  hasHiddenChecks: boolean;
}

/** How a pull request stands now, with the checks of the commit `head`. */
export async function readStanding(api: Api, number: number, head: string, after?: string): Promise<Standing> {
  const { data, isPartial } = await api.graphql(QUERY, { number, head, after }, Answer, 'statusCheckRollup');
  const page = data.repository.object?.statusCheckRollup?.contexts;
  const checks = page?.nodes.filter((check) => check !== null) ?? [];
  const cursor = page?.pageInfo.hasNextPage && page.pageInfo.endCursor;
  if (!cursor) return { ...data.repository.pullRequest, checks, hasHiddenChecks: isPartial };
  const rest = await readStanding(api, number, head, cursor);
  return { ...rest, checks: [...checks, ...rest.checks], hasHiddenChecks: isPartial || rest.hasHiddenChecks };
}
