import { LIMITS, type NoticeFacts, type WebhookFormat } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { requestNames } from '../request/find-request.ts';
import { selectMailed } from './audience.ts';

/** More than any notification shows. */
const EXCERPT_CHARACTERS = 2000;

export interface Delivery extends NoticeFacts {
  /** Nobody has decided since, and nothing has replaced it. */
  isCurrent: boolean;
  /** Null unless it is for a person who still may decide, and still wants it. */
  person: { id: number; email: string } | null;
  webhook: {
    format: WebhookFormat;
    sealedUrl: string;
    sealedSecret: string;
    origin: string;
    isOff: boolean;
    /** Whoever added it is an administrator now. */
    allowLocal: boolean;
  } | null;
}

/** A delivery as things stand now. Nothing if its webhook has been removed. */
export async function readDelivery({ sql }: Database, deliveryId: number): Promise<Delivery | undefined> {
  const [delivery] = await sql<Delivery[]>`
    select message_id, notice.type, notice.at,
      case notice.type
        when 'deploy.outcome_unknown' then task.holds_slot and task.outcome_unknown
        when 'deploy.succeeded' then true
        when 'webhook.test' then true
        when 'machine.waiting' then
          worker.status = 'pending' and worker.created_at > now() - make_interval(secs => ${LIMITS.pendingWorkerSeconds})
        when 'request.waiting' then request.status = 'pending_user_confirmation'
        else topic.moved_at = notice.at
      end as is_current,
      (select json_build_object('id', id, 'name', name) from board where id = notice.board_id) as board,
      (select json_build_object('id', topic.id, 'title', topic.title) where topic.id is not null) as topic,
      (select json_build_object('id', worker.id, 'name', worker.name) where worker.id is not null) as machine,
      (
        select json_build_object('id', request.id, 'kind', request.kind, 'agentName', agent_name, 'title', request.title)
        where request.id is not null
      ) as request,
      coalesce(task.approval ->> 'commitSha', (select commit_sha from release where id = topic.release_id)) as commit_sha,
      left(coalesce(post.content, request.summary), ${EXCERPT_CHARACTERS}) as excerpt,
      (select to_json(mailed) from (${selectMailed(sql)}) as mailed where mailed.id = notice.person_id) as person,
      (
        select json_build_object(
          'format', format, 'sealedUrl', sealed_url, 'sealedSecret', sealed_secret, 'origin', origin, 'isOff', is_off,
          'allowLocal', (select is_admin from person where id = added_by)
        )
        from webhook where id = notice.webhook_id
      ) as webhook
    from delivery as notice
    left join topic on topic.id = notice.topic_id
    left join post on post.topic_id = notice.topic_id and post.id = notice.post_id
    left join task on task.id = notice.task_id
    left join worker on worker.id = notice.worker_id
    left join (select id, kind, status, summary, ${requestNames(sql)} from request) as request on request.id = notice.request_id
    where notice.id = ${deliveryId}`;
  return delivery;
}
