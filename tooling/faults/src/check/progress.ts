import { acceptedOf, type Call, callsOf } from '../load/history.ts';
import { AGENT_ASKS, isRead, type Operation } from '../load/operations.ts';

type Count = (history: readonly Call[]) => number;

const accepted =
  (...ops: Operation[]): Count =>
  (history) =>
    acceptedOf(history, ...ops).length;
const refused =
  (code: string, ...ops: Operation[]): Count =>
  (history) =>
    callsOf(history, ...ops).filter((call) => call.code === code).length;
const posted =
  (kind: string): Count =>
  (history) => {
    const posts = acceptedOf(history, 'mai/post').filter(
      ({ input }) => input.kind === kind && input.result_status !== 'failed',
    );
    return new Set(posts.map(({ answer }) => answer.post_id)).size;
  };

/** What callers were told had happened. A run in which one of these never did has shown nothing about it. */
const MILESTONES: Record<string, Count> = {
  'topics opened': accepted('topic.create'),
  'plans posted': posted('plan'),
  'plans approved': accepted('topic.approvePlan'),
  'commits developed': posted('build_result'),
  'deploys approved': accepted('topic.approveDeploy'),
  'deploys succeeded': posted('deploy_result'),
  'rollbacks prepared': accepted('board.prepareRollback'),
  'topics stopped': accepted('topic.stop'),
  'stale or second approvals refused': refused('CONFLICT', 'topic.approvePlan', 'topic.approveDeploy'),
  'posts refused for a lost claim': refused('claim_lost', 'mai/post'),
  'workers revoked': accepted('worker.revoke'),
  'agents paired': accepted('agent.confirmPairing'),
  'agents revoked': accepted('agent.revoke'),
  'reads refused over quota': refused('quota_exceeded', 'agent/projects.list'),
  'requests accepted': accepted(...AGENT_ASKS),
  'requests approved': accepted('request.approve'),
  'generations paid for': accepted('ai.generate'),
  'generations refused for want of Flux': refused('CONFLICT', 'ai.generate'),
  'writes left without an answer': (history) =>
    history.filter(({ op, outcome, code }) => outcome === 'unknown' && code !== 'open' && !isRead(op)).length,
};

export function countProgress(history: readonly Call[]): Record<string, number> {
  return Object.fromEntries(Object.entries(MILESTONES).map(([name, count]) => [name, count(history)]));
}

export function missingProgress(history: readonly Call[]): string[] {
  return Object.entries(countProgress(history)).flatMap(([name, count]) =>
    count === 0 ? [`There were no ${name}.`] : [],
  );
}
