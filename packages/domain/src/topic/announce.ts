import type { Actor, AuditEvent } from '../audit.ts';
import type { Draft } from '../draft.ts';
import { LIMITS } from '../limits.ts';
import { addPost, type PostEvent } from './post.ts';

const CUT = '\n\n(The rest is left out, since a post holds no more.)';

interface Announcement {
  by: Actor;
  event: PostEvent;
  /** Markdown. Names go through `plain`. */
  text: string;
  /** Someone's own words, set apart so that they cannot pass for the server's. */
  quote?: string | undefined;
  detail?: AuditEvent['detail'];
}

/** Puts something that happened on record twice: in the thread as a system post, and in the audit log. */
export function announce(draft: Draft, topicId: number, { by, event, text, quote, detail }: Announcement): number {
  const content = quote ? fitted(`${text}\n\n> ${quote.replace(/\r\n?|\n/g, '\n> ')}`) : text;
  const postId = addPost(draft, topicId, { authorType: 'system', event, content });
  draft.audit(by, `topic.${event}`, { topicId, detail: { ...detail, postId } });
  return postId;
}

/** A quotation may fill a post by itself, and grows by a mark on each line. */
function fitted(content: string): string {
  const charactersIn = (bytes: number) => new TextEncoder().encodeInto(content, new Uint8Array(bytes)).read;
  if (charactersIn(LIMITS.contentBytes) === content.length) return content;
  return content.slice(0, charactersIn(LIMITS.contentBytes - CUT.length)) + CUT;
}

/** Keeps a name from being read as Markdown. */
export function plain(name: string): string {
  return name.replace(/[\\`*_[\]<>&~#|]/g, '\\$&');
}

export function shortSha(commitSha: string): string {
  return commitSha.slice(0, 7);
}
