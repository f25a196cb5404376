import type { Outputs } from '@holdpoint/client';
import { revealHidden } from '@holdpoint/domain';
import type { Post, TopicSummary } from './pages.ts';

export const printText = (text: string) => console.log(revealHidden(text));

/** JSON escapes only some of what can steer a terminal or hide in it. Escaping the rest changes nothing for a parser. */
export function printJson(value: object): void {
  const escaped = (found: string) =>
    found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  console.log(JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, escaped));
}

const moment = (time: string) => `${time.slice(0, 16)}Z`;

/** One line each, with the title last, since it may be of any width. */
export function topicLines(topics: readonly TopicSummary[]): string {
  const rows = topics.map((topic) => [
    `${topic.id}`,
    topic.status,
    moment(topic.updatedAt),
    topic.authorName,
    topic.title,
  ]);
  const widths = [0, 1, 2, 3].map((column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')).join('\n');
}

/** Every line of a post is indented, so that none can pass for the heading of another. */
export function threadLines(topic: Outputs['topic']['get'] & { url: string }, posts: readonly Post[]): string {
  const { id, title, status, release, url } = topic;
  const head = `#${id} ${title}\n${[status, release?.commitSha, url].filter(Boolean).join('  ')}`;
  const blocks = posts.map((post) => {
    const author = { user: post.authorName, mai: `${post.authorName} (machine)`, system: 'Holdpoint' }[post.authorType];
    const labels = [post.kind !== 'message' && post.kind, post.resultStatus, post.quiet && 'note'].filter(Boolean);
    const heading = [`[${post.id}]`, moment(post.createdAt), author, ...labels].join('  ');
    return [heading, ...post.content.split(/\r?\n/)].join('\n    ');
  });
  return [head, ...blocks].join('\n\n');
}
