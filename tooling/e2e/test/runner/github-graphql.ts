import { createRequire } from 'node:module';
import { schema as published } from '@octokit/graphql-schema';

// Vitest would load the package's ES module, and so a second copy of its classes.
const { buildClientSchema, graphql } = createRequire(import.meta.url)('graphql');
const schema = buildClientSchema(published.json, { assumeValid: true });

const failure = (type, message) => Object.assign(new Error(message), { type });

/** Runs a query against the schema that GitHub publishes, so one that GitHub would not take fails here too. */
export async function answerQuery(repository, { query, variables }) {
  const { settings, pulls } = repository;

  async function pullRequest({ number }) {
    const pull = pulls[number - 1];
    if (!pull) throw failure('NOT_FOUND', `Could not resolve to a PullRequest with the number of ${number}.`);
    // A pull request learns of a push a little after its branch has moved.
    const headRefOid = pull.head;
    await repository.refresh(pull);
    const [tip, state] = await Promise.all([repository.tip(pull.branch), repository.mergeState(pull)]);
    return {
      state: pull.state,
      isDraft: pull.isDraft,
      baseRefName: pull.base,
      headRefOid,
      headRef: tip && { target: { __typename: 'Commit', oid: tip } },
      mergeable: state === 'DIRTY' ? 'CONFLICTING' : 'MERGEABLE',
      mergeStateStatus: settings.undecided ? 'UNKNOWN' : state,
      mergeCommit: pull.mergeCommit && { oid: pull.mergeCommit },
      reviewDecision: settings.ruleset ? null : repository.reviewDecision(pull),
      latestOpinionatedReviews: { nodes: pull.reviews.map((state) => ({ state })) },
      isMergeQueueEnabled: settings.queue,
    };
  }

  function nodeOf({ kind, name, state, at }) {
    const node = { __typename: kind, isRequired: settings.checks.includes(name) };
    if (kind === 'StatusContext') return { ...node, context: name, state, createdAt: at };
    if (settings.fineGrained) return failure('FORBIDDEN', 'Resource not accessible by personal access token');
    return { ...node, name, conclusion: state === 'PENDING' ? null : state, startedAt: at };
  }

  function object({ oid }) {
    const checks = repository.checksOf(oid);
    function contexts({ first, after = 0 }) {
      const end = Number(after) + first;
      const pageInfo = { hasNextPage: end < checks.length, endCursor: String(end) };
      return { pageInfo, nodes: checks.slice(Number(after), end).map(nodeOf) };
    }
    return { __typename: 'Commit', statusCheckRollup: checks.length > 0 ? { contexts } : null };
  }

  const rootValue = { repository: { pullRequest, object } };
  const { data, errors } = await graphql({ schema, source: query, variableValues: variables, rootValue });
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({ type: originalError?.type, path, message })),
  };
}
