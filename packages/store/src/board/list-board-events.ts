import type { Actor, AuditEvent } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

export interface BoardEvent {
  id: number;
  at: Date;
  action: string;
  actor: Actor;
  topicId: number | null;
  topicTitle: string | null;
  /** The present name of the person or machine that `detail` gives by id. */
  subjectName: string | null;
  detail: NonNullable<AuditEvent['detail']>;
}

export interface EventFilter {
  /** Patterns for `like`. */
  actions?: readonly string[] | undefined;
  /** A person's or a machine's name, as it was then. */
  actor?: string | undefined;
  topicId?: number | undefined;
  from?: string | undefined;
  /** Left out. */
  until?: string | undefined;
}

/** A board's audit log, newest first. */
export async function listBoardEvents({ sql }: Database, boardId: number, filter: EventFilter, paging: Paging) {
  const { actions, actor, topicId, from, until } = filter;
  // The patterns imply it, but the planner needs the index's own words.
  const isOfSettings = actions?.every((pattern) => /^(?!topic\.|task\.)[a-z]+\./.test(pattern));
  const page =
    topicId === undefined
      ? newestOf(sql, 'board_id', boardId, paging)
      : sql`board_id = ${boardId} and ${newestOf(sql, 'topic_id', topicId, paging)}`;
  const events = await sql<BoardEvent[]>`
    select id, at, action, actor, topic_id, detail, (select title from topic where id = topic_id) as topic_title,
      coalesce(
        (select username from person where id = (detail ->> 'personId')::bigint),
        (select name from worker where id = detail ->> 'workerId')
      ) as subject_name
    from audit_event
    where board_id is not null
      ${actions ? sql`and action like any(${actions}::text[])` : sql``}
      ${isOfSettings ? sql`and action not like 'topic.%' and action not like 'task.%'` : sql``}
      ${actor ? sql`and lower(actor ->> 'name') = lower(${actor})` : sql``}
      ${from ? sql`and at >= ${from}` : sql``}
      ${until ? sql`and at < ${until}` : sql``}
      and ${page}`;
  return toPage(events, paging);
}
