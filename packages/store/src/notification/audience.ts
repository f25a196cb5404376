import { rolesThatMay } from '@holdpoint/domain';
import type { Query, Sql } from '../connection.ts';

// Each is a lateral subquery on a row named `notice`. It is asked twice: when the notice is written, and when it is sent.

/**
 * The people who may decide, and who want a mail of it at a confirmed address. One whom a deploy only stops until their
 * own earlier topic is approved is among them, since no second notice follows.
 */
export function selectMailed(sql: Sql): Query {
  return sql`
    select person.id, person.email
    from (
      select person_id from member
      where board_id = notice.board_id
        and role = any(case notice.kind when 'machine' then ${rolesThatMay('manage')}::text[] else ${rolesThatMay('approve')}::text[] end)
      union all
      select notice.owner_id
    ) as decider
    join mail_choice on mail_choice.person_id = decider.person_id and notice.kind = any(mail_choice.kinds)
    join person on person.id = decider.person_id and person.email_verified and person.removed_at is null
    where not (
      notice.kind = 'deploy'
      and (select needs_second_person from board where id = notice.board_id)
      and (select author_id from topic where id = notice.topic_id) = person.id
    )`;
}

export function selectHooked(sql: Sql): Query {
  return sql`select id from webhook where board_id = notice.board_id and notice.kind = any(kinds) and not is_off`;
}
