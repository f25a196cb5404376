import type { Rule } from '../check/check.ts';
import type { Edit } from './planted-copy.ts';

export interface Plant {
  /** The rule that must catch it, and what that must say: a violation of another kind would be luck. */
  rule: Rule;
  sign: RegExp;
  edits: Edit[];
}

/** Bugs to plant in the built server. Where a constraint would stop one, it is taken out too. */
export const PLANTS: Record<string, Plant> = {
  'answer-before-flush': {
    rule: 'writes',
    sign: /is there 0 times/,
    edits: [
      [
        'create table secret_check (',
        'alter role current_user set synchronous_commit = off;\ncreate table secret_check (',
      ],
    ],
  },
  'repeat-is-posted-again': {
    rule: 'writes',
    sign: /worker's post .* is there 2 times/,
    edits: [
      [/if \(receipt\d*\) return posted\(/, 'if (false) return posted('],
      ['create unique index post_once_per_claim', 'create index post_once_per_claim'],
    ],
  },
  'idempotency-key-ignored': {
    rule: 'writes',
    sign: /agent's request .* is there 2 times/,
    edits: [
      [/other\.agentId === agentId && other\.idempotencyKey/, 'false && other.idempotencyKey'],
      ['create unique index request_once_per_key', 'create index request_once_per_key'],
    ],
  },
  'old-claim-still-writes': {
    rule: 'claims',
    sign: /without holding it/,
    edits: [[/(wasClaimedAs\(task\d*, holding\d*\)) && isHeld\(task\d*, draft\.now\)/, '$1']],
  },
  'lease-not-stored': {
    rule: 'claims',
    sign: /was promised/,
    edits: [[/draft\.tasks\.patch\(id\d*, \{ claim: \{ \.\.\.claim\d*, leaseUntil \} \}\);/, '']],
  },
  'stale-plan-approved': {
    rule: 'approvals',
    sign: /develop task .* its topic had/,
    edits: [[/if \(topic\d*\.planPostId !== planPostId\)/, 'if (false)']],
  },
  'stale-commit-approved': {
    rule: 'approvals',
    sign: /deploy task .* its topic had/,
    edits: [[/if \(release\d*\?\.commitSha !== commitSha\d*\)/, 'if (false)']],
  },
  'unread-post-approved-past': {
    rule: 'approvals',
    sign: /had not seen/,
    edits: [[/topic\d*\.lastPostId > lastPostId/, 'false']],
  },
  'rejected-request-carried-out': {
    rule: 'approvals',
    sign: /did not approve/,
    edits: [
      [
        /void (answer\d*\(draft, input\d*, "rejected"\))/,
        '{ const request = $1; if (request.kind === "draft") carryOut(draft, request, input); }',
      ],
    ],
  },
  'deploy-offered-again': {
    rule: 'deploys',
    sign: /handed out 2 times/,
    edits: [
      [/if \(task\d*\.kind === "deploy"\) \{(\s+abandonTask\(draft, task\d*, "released"\))/, 'if (false) {$1'],
      [/status: "queued", claim: null,/, '$& holdsSlot: false,'],
      [/event: "deployClaimed", from: \[/, '$&"deploying", '],
    ],
  },
  'lost-deploy-frees-slot': {
    rule: 'deploys',
    sign: /might still be running/,
    edits: [[/outcomeUnknown: isRunningDeploy\(task\d*\)/, '$&, holdsSlot: false']],
  },
  'quota-never-runs-out': {
    rule: 'quotas',
    sign: /had \d+ reads, of/,
    edits: [[/Math\.max\(0, (limit\d* - used)\)/, 'Math.max(1, $1)']],
  },
  'open-requests-uncounted': {
    rule: 'quotas',
    sign: /openRequests/,
    edits: [[/openRequests >= limits\d*\.openRequests/, 'false']],
  },
  'flux-overdrawn': {
    rule: 'balances',
    sign: /Flux, with \d+ reserved/,
    edits: [
      [/Math\.min\((creditsFor\(tokens\d*, tokensPerCredit\)), availableIn\(draft\.ledger\)\)/, '$1'],
      ['check (balance >= 0)', 'check (true)'],
      ['check (reserved between 0 and balance)', 'check (true)'],
    ],
  },
  'post-without-event': {
    rule: 'audit',
    sign: /^Post .* 0 in the audit log/,
    edits: [[/draft\.audit\(input\d*\.by, "topic\.posted"/, 'if (!input.quiet) $&']],
  },
  'old-token-still-works': {
    rule: 'revocations',
    sign: /after its credentials had ended/,
    edits: [[/draft\.agents\.patch\(id\d*, \{ tokenSha256: input\d*\.tokenSha256 \}\);/, '']],
  },
  'double-click-breaks-a-constraint': {
    rule: 'failures',
    sign: /task_one_live_per_purpose|HTTP 500/,
    edits: [[/event: "approvePlan", from: \[/, '$&"plan_approved", "developing", ']],
  },
};
