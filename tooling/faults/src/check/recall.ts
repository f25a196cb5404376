import { groupBy } from './group-by.ts';
import type { AuditEvent, Rows } from './rows.ts';
import { isRelease } from './traces.ts';

/** How things stood just before an event, by the events before it. */
export function recall({ auditEvent }: Rows) {
  const ofTopic = groupBy(auditEvent, ({ topicId }) => topicId);
  const ofPost = groupBy(auditEvent, ({ detail }) => detail.postId);
  const ofMember = groupBy(
    auditEvent.filter(({ action }) => action === 'board.role_set' || action === 'board.created'),
    ({ boardId, actor, detail }) => `${boardId} ${detail.personId ?? actor.id}`,
  );
  const last = (topicId: number, at: number, matches: (event: AuditEvent) => unknown) =>
    ofTopic.of(topicId).findLast((event) => event.id < at && matches(event))?.detail;
  const isPlan = ({ detail }: AuditEvent) => detail.kind === 'plan';

  return {
    eventOfPost: (postId: number) => ofPost.of(postId)[0],
    lastPost: (topicId: number, at: number): number => last(topicId, at, ({ detail }) => detail.postId)?.postId,
    plan: (topicId: number, at: number) => last(topicId, at, isPlan)?.postId,
    /** A new plan voids the commit before it. */
    commit: (topicId: number, at: number) => last(topicId, at, (event) => isPlan(event) || isRelease(event))?.commitSha,
    role(boardId: number, personId: number, at: number): string {
      const event = ofMember.of(`${boardId} ${personId}`).findLast(({ id }) => id < at);
      return event?.action === 'board.created' ? 'owner' : event?.detail.role;
    },
  };
}
