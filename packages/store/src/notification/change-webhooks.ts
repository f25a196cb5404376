import { DELIVERY_LIMITS, demand, type Person, refuse, type WebhookFormat, type WebhookKind } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { only, type Transaction } from '../connection.ts';
import { lockBoard } from '../locks.ts';
import { DELIVERIES_HINT } from './write-notices.ts';

interface OnWebhook {
  boardId: number;
  webhookId: number;
}

interface NewWebhook {
  boardId: number;
  name: string;
  format: WebhookFormat;
  kinds: WebhookKind[];
  sealedUrl: string;
  sealedSecret: string;
  origin: string;
}

export function addWebhook(database: Database, by: Person, webhook: NewWebhook): Promise<number> {
  const { boardId, name, format, kinds } = webhook;
  return commit(database, async (sql) => {
    await lockAsOwner(sql, by, boardId);
    const others = await sql`select from webhook where board_id = ${boardId}`;
    if (others.length >= DELIVERY_LIMITS.webhooksPerBoard)
      refuse('wrong_state', `A board can have ${DELIVERY_LIMITS.webhooksPerBoard} webhooks. Remove one first.`);
    const { id } = only(
      await sql<{ id: number }[]>`insert into webhook ${sql({ ...webhook, addedBy: by.id })} returning id`,
    );
    return {
      result: id,
      events: [{ actor: by, action: 'webhook.added', boardId, detail: { webhookId: id, name, format, kinds } }],
    };
  });
}

/** What it has not been sent yet goes with it. */
export function removeWebhook(database: Database, by: Person, { boardId, webhookId }: OnWebhook): Promise<void> {
  return commit(database, async (sql) => {
    await lockAsOwner(sql, by, boardId);
    const name = await nameOf(sql, { boardId, webhookId });
    return {
      result: undefined,
      writes: [sql`delete from webhook where id = ${webhookId}`],
      events: [{ actor: by, action: 'webhook.removed', boardId, detail: { webhookId, name } }],
    };
  });
}

export function queueTest(database: Database, by: Person, { boardId, webhookId }: OnWebhook): Promise<void> {
  return commit(database, async (sql) => {
    await lockAsOwner(sql, by, boardId);
    const name = await nameOf(sql, { boardId, webhookId });
    const recent = await sql`
      select from delivery where webhook_id = ${webhookId} and kind = 'test' and at > now() - interval '1 minute'`;
    if (recent.length >= DELIVERY_LIMITS.testsPerMinute)
      refuse('rate_limited', 'This webhook has been sent many tests just now. Try again in a minute.', 60);
    return {
      result: undefined,
      writes: [
        sql`insert into delivery (webhook_id, board_id, type, kind, at) values (${webhookId}, ${boardId}, 'webhook.test', 'test', now())`,
      ],
      events: [{ actor: by, action: 'webhook.tested', boardId, detail: { webhookId, name } }],
      hints: [DELIVERIES_HINT],
    };
  });
}

/** The board's lock also keeps a webhook from vanishing under a post that is writing a delivery to it. */
async function lockAsOwner(sql: Transaction, by: Person, boardId: number): Promise<void> {
  await lockBoard(sql, boardId);
  const [member] = await sql`select role from member where board_id = ${boardId} and person_id = ${by.id}`;
  demand(member?.role ?? refuse('not_found', 'You are not a member of this board.'), by.via, 'manage');
}

async function nameOf(sql: Transaction, { boardId, webhookId }: OnWebhook): Promise<string> {
  const [found] = await sql<
    { name: string }[]
  >`select name from webhook where id = ${webhookId} and board_id = ${boardId}`;
  return found?.name ?? refuse('not_found', 'This board has no such webhook.');
}
