import type { NoticeFacts, NoticeType } from '@holdpoint/domain';
import { shorten, shortLine } from './shorten.ts';

/** What mail and every webhook format say. Its texts hide nothing and are short, but each format must still escape them. */
export interface Notification {
  id: string;
  type: NoticeType;
  at: Date;
  /** Holdpoint's own words, which need no escaping. */
  headline: string;
  /** One line: where, and which one. */
  subject: string;
  excerpt: string | null;
  /** A page that asks for sign-in, and decides nothing by being opened. */
  url: string;
  board: NoticeFacts['board'];
  topic: NoticeFacts['topic'];
  machine: NoticeFacts['machine'];
  commitSha: string | null;
}

/** In UTF-16 units. Escaped at worst, they fit Slack's 3,000 characters, Discord's 4,096 and ntfy's 4,096 bytes. */
const LENGTHS = { name: 100, title: 200, excerpt: 500 };

const HEADLINES: Record<NoticeType, (commit: string) => string> = {
  'plan.waiting': () => 'A plan waits for approval',
  'deploy.waiting': (commit) => `The deploy of ${commit} waits for approval`,
  'development.failed': () => 'Development failed',
  'deploy.failed': (commit) => `The deploy of ${commit} failed`,
  'deploy.outcome_unknown': (commit) => `The deploy of ${commit} has no result, and holds up the others`,
  'deploy.succeeded': (commit) => `The deploy of ${commit} succeeded`,
  'machine.waiting': () => 'A machine waits for approval',
  'request.waiting': () => 'An agent’s request waits for approval',
  'webhook.test': () => 'A test from Holdpoint',
};

export function describe(facts: NoticeFacts, origin: string): Notification {
  const { messageId, type, at, commitSha, request } = facts;
  const board = facts.board && { id: facts.board.id, name: shortLine(facts.board.name, LENGTHS.name) };
  const topic = facts.topic && { id: facts.topic.id, title: shortLine(facts.topic.title, LENGTHS.title) };
  const machine = facts.machine && { id: facts.machine.id, name: shortLine(facts.machine.name, LENGTHS.name) };

  function place(): [subject: string, path: string] {
    if (request) {
      const [agent, title] = [shortLine(request.agentName, LENGTHS.name), shortLine(request.title, LENGTHS.title)];
      return [`${agent} · ${request.kind} “${title}”`, `/requests/${request.id}`];
    }
    if (topic) return [`${board?.name} · #${topic.id} “${topic.title}”`, `/topics/${topic.id}`];
    if (machine) return [`${board?.name} · “${machine.name}”`, `/boards/${board?.id}/settings/machines`];
    return [`${board?.name}`, `/boards/${board?.id}/settings/webhooks`];
  }

  const [subject, path] = place();
  return {
    id: `msg_${messageId.replaceAll('-', '')}`,
    type,
    at,
    headline: HEADLINES[type](commitSha?.slice(0, 7) ?? ''),
    subject,
    excerpt: shorten(facts.excerpt ?? '', LENGTHS.excerpt) || null,
    url: origin + path,
    board,
    topic,
    machine,
    commitSha,
  };
}
