import type { NoticeType, Settlement, WebhookFormat, WebhookKind } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

const RECENT_DELIVERIES = 20;

interface Webhook {
  id: number;
  name: string;
  format: WebhookFormat;
  kinds: WebhookKind[];
  sealedUrl: string;
  isOff: boolean;
  addedBy: string;
}

export interface DeliveryRecord extends Pick<Settlement, 'status' | 'problem'> {
  id: number;
  webhookId: number;
  type: NoticeType;
  at: Date;
  attempts: number;
  /** When a pending one is tried next. */
  dueAt: Date;
  /** The topic's title, or the machine's name. */
  title: string | null;
}

/** Each with its recent deliveries, newest first. */
export async function listWebhooks({ sql }: Database, boardId: number) {
  const [webhooks, deliveries] = await Promise.all([
    sql<Webhook[]>`
      select id, name, format, kinds, sealed_url, is_off, (select username from person where id = added_by) as added_by
      from webhook where board_id = ${boardId} order by id`,
    sql<DeliveryRecord[]>`
      select recent.id, webhook_id, type, at, status, attempts, due_at, problem,
        coalesce((select title from topic where id = topic_id), (select name from worker where id = worker_id)) as title
      from webhook,
        lateral (select * from delivery where webhook_id = webhook.id order by id desc limit ${RECENT_DELIVERIES}) as recent
      where webhook.board_id = ${boardId}
      order by recent.id desc`,
  ]);
  return webhooks.map((webhook) => ({
    ...webhook,
    deliveries: deliveries.filter(({ webhookId }) => webhookId === webhook.id),
  }));
}
