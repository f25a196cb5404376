import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as rules from '../src/index.ts';
import { outsider, owner, ownersKey } from './world.ts';

const LIMITS = { ...rules.DEFAULT_AGENT_LIMITS, requestsPerDay: 1000, buildsPerDay: 1000, openRequests: 3 };
const none = new Map();
const EMPTY = {
  ownerId: owner.id,
  agents: none,
  windows: none,
  pairings: none,
  requests: none,
  projects: none,
  builds: none,
};
const NAMES =
  'add revoke submit submit submit submit approve approve approve reject expire edit take take finish handBack wait'.split(
    ' ',
  );
const steps = fc.array(
  fc.record({ name: fc.constantFrom(...NAMES), dice: fc.array(fc.nat(999), { minLength: 4, maxLength: 4 }) }),
  {
    maxLength: 150,
    size: 'max',
  },
);

function commandFor({ name, dice }, state, leases) {
  const rolls = [...dice];
  const pick = (choices) => choices[rolls.pop() % choices.length];
  const recent = (table) => pick([...state[table].values()].slice(-4));
  const by = pick([owner, owner, owner, owner, ownersKey, outsider]);
  switch (name) {
    case 'add':
      return rules.createAgent({
        by,
        name: 'Helper',
        provider: null,
        tokenSha256: 'hash',
        scopes: pick([rules.SCOPES, rules.SCOPES, ['create_project_draft']]),
        limits: LIMITS,
      });
    case 'revoke':
      return rules.revokeAgent({ by, agentId: recent('agents')?.id });
    case 'submit': {
      const kind = pick(['draft', 'update', 'validate', 'build']);
      const ask = {
        kind,
        title: 'Blink',
        rawMml: `text ${dice}`,
        projectId: kind === 'draft' ? null : (recent('projects')?.id ?? 0),
      };
      return rules.submitRequest({
        ask,
        agentId: recent('agents')?.id,
        summary: null,
        via: 'api',
        idempotencyKey: null,
        digest: '',
        limits: LIMITS,
      });
    }
    case 'approve':
    case 'reject': {
      const input = { by, requestId: recent('requests')?.id, verdict: { valid: true, diagnostics: [] } };
      return { ...rules[`${name}Request`](input), input };
    }
    case 'expire':
      return rules.expireRequest(recent('requests')?.id);
    case 'edit': {
      const { id, revision } = recent('projects') ?? {};
      return rules.updateProject({ by, projectId: id, revision, rawMml: 'by hand' });
    }
    case 'take':
      return state.builds.size > 0 && rules.takeBuild(recent('builds').id);
    case 'finish':
      return (
        leases.length > 0 &&
        rules.finishBuild(
          pick(leases.slice(-2)),
          { error: pick([null, { code: 'compile_failed' }]), diagnostics: [] },
          [],
        )
      );
    case 'handBack':
      return leases.length > 0 && rules.handBackBuild(pick(leases));
  }
}

test('nothing that an agent asks for is done without its owner approving exactly that, or is done twice', () => {
  const moves = new Set();
  fc.assert(
    fc.property(fc.noBias(steps), (run) => {
      let state = EMPTY;
      let lastId = 0;
      const given = { now: new Date(0), nextId: () => ++lastId, newClaimToken: () => `token ${++lastId}` };
      const [leases, asked, approved, done] = [[], new Map(), new Set(), new Set()];

      for (const step of run) {
        if (step.name === 'wait')
          given.now = new Date(given.now.getTime() + [20, 20, 20, 8 * 86_400][step.dice[0] % 4] * 1000);
        const command = commandFor(step, state, leases);
        const { ok, result, changes } = command ? rules.decideInWorkspace(state, command, given) : {};
        if (!ok) continue;
        if (step.name === 'take' && result) leases.push(result);
        if (step.name === 'submit')
          asked.set(result.request.id, {
            ...result.request,
            revision: state.projects.get(result.request.projectId)?.revision,
          });
        if (step.name === 'approve') {
          const request = asked.get(command.input.requestId);
          assert.equal(command.input.by, owner, 'only the owner, in a session, approves');
          assert.equal(state.agents.get(request.agentId).status, 'active', "a revoked agent's request is gone");
          assert.ok(given.now - request.createdAt < 7 * 86_400_000, 'an expired request is gone');
          assert.ok(!approved.has(request.id), 'a request is approved once');
          approved.add(request.id);
        }

        const finished = changes.builds.filter((build) => build.report);
        for (const effect of [...changes.revisions, ...finished].filter(() => step.name !== 'edit')) {
          const request = asked.get(effect.requestId);
          assert.ok(approved.has(request.id) && !done.has(request.id), 'what is done was approved, and is done once');
          done.add(request.id);
          if (effect.report) assert.equal(effect.revision, request.revision);
          else assert.deepEqual([effect.rawMml, effect.revision], [request.rawMml, (request.revision ?? 0) + 1]);
        }
        if (['submit', 'reject', 'expire', 'revoke'].includes(step.name))
          assert.deepEqual([changes.projects, changes.builds], [[], []]);
        for (const { action } of changes.events) moves.add(action);

        state = rules.applyWorkspaceChanges(state, changes);
        for (const agent of state.agents.values()) {
          const open = [...state.requests.values()].filter(
            ({ agentId, status }) => agentId === agent.id && status === 'pending_user_confirmation',
          );
          assert.deepEqual(
            [agent.openRequests, agent.openBuilds],
            [open.length, open.filter(({ kind }) => kind === 'build').length],
          );
          assert.ok(agent.openRequests <= LIMITS.openRequests && agent.openBuilds <= LIMITS.openBuilds);
        }
        assert.ok([...state.agents.values()].filter(({ status }) => status === 'active').length <= LIMITS.activeAgents);
      }
    }),
    { seed: 11, numRuns: 600, endOnFailure: true },
  );
  const statuses = Object.values(rules.REQUEST_TRANSITIONS).flat();
  expect([...moves]).toEqual(
    expect.arrayContaining([...statuses.map((status) => `request.${status}`), 'build.succeeded', 'build.failed']),
  );
});

test('a build whose server keeps dying fails after three attempts, and only the last lease could have finished it', () => {
  let state = EMPTY;
  let tick = 0;
  const send = (command, seconds) => {
    const decision = rules.decideInWorkspace(state, command, {
      now: new Date(seconds * 1000),
      nextId: () => 1,
      newClaimToken: () => `token ${++tick}`,
    });
    if (decision.ok) state = rules.applyWorkspaceChanges(state, decision.changes);
    return decision.ok ? decision.result : decision.refusal.code;
  };
  send(rules.createProject({ by: owner, title: 'Blink', rawMml: 'text' }), 0);
  send(rules.requestOwnBuild({ by: owner, projectId: 1, revision: 1 }), 0);

  const first = send(rules.takeBuild(1), 0);
  expect(send(rules.takeBuild(1), 14)).toBeNull();
  expect(send(rules.takeBuild(1), 15)).not.toBeNull();
  expect(send(rules.finishBuild(first, { error: null }, []), 16)).toBe('claim_lost');
  expect(send(rules.takeBuild(1), 30)).not.toBeNull();
  expect(send(rules.takeBuild(1), 45)).toBeNull();
  expect(state.builds.get(1)).toMatchObject({ status: 'failed', report: { error: { code: 'interrupted' } } });
});
