import { LIMITS, type TaskKind } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import type { Query, Sql } from '../connection.ts';

// Which kinds of task a machine is asking for. Like its contacts, these are heartbeats, with no audit event.
// Pages are told when a kind comes or goes, and not when it is merely noted again.

/** Updates some rows of `worker_contact`, and tells the boards of those for which `isNews` held before. */
function update(database: Database, build: (sql: Sql) => { where: Query; askedAt: Query; isNews: Query }) {
  return commit(database, async (sql) => {
    const { where, askedAt, isNews } = build(sql);
    const rows = await sql<{ boardId: number; isNews: boolean }[]>`
      update worker_contact set asked_at = ${askedAt}
      from (select worker_id as id, ${isNews} as is_news from worker_contact where ${where} order by worker_id for update) as before
      where worker_id = before.id
      returning (select board_id from worker where id = worker_id), is_news`;
    const hints = rows
      .filter((row) => row.isNews)
      .map(({ boardId }) => ({ channel: `board:${boardId}` as const, topicIds: null }));
    return { result: undefined, events: [], hints };
  });
}

export function noteAsking(database: Database, workerId: string, kinds: readonly TaskKind[]): Promise<void> {
  return update(database, (sql) => ({
    where: sql`worker_id = ${workerId}`,
    askedAt: sql`asked_at || (select jsonb_object_agg(kind, extract(epoch from now())) from unnest(${kinds}::text[]) as kind)`,
    isNews: sql`not asked_at ?& ${kinds}::text[]`,
  }));
}

export function noteHangUp(database: Database, workerId: string, kinds: readonly TaskKind[]): Promise<void> {
  return update(database, (sql) => ({
    where: sql`worker_id = ${workerId}`,
    askedAt: sql`asked_at - ${kinds}::text[]`,
    isNews: sql`asked_at ?| ${kinds}::text[]`,
  }));
}

/** Notes again what is on record already: that these machines called, and still ask for these kinds. */
export function renewContacts(database: Database, kindsById: ReadonlyMap<string, readonly TaskKind[]>): Promise<void> {
  return commit(database, async (sql) => ({
    result: undefined,
    events: [],
    writes: [
      sql`
        update worker_contact set seen_at = now(), asked_at = asked_at || coalesce(
          (select jsonb_object_agg(kind, extract(epoch from now())) from jsonb_object_keys(asked_at) as kind where kinds ? kind), '{}')
        from (
          select worker_id as id, kinds
          from jsonb_each(${sql.json(Object.fromEntries(kindsById))}) as called (id, kinds) join worker_contact on worker_id = id
          order by worker_id for update of worker_contact
        ) as called
        where worker_id = called.id`,
    ],
  }));
}

/** Forgets the kinds that a machine has stopped asking for. */
export function forgetOldAsking(database: Database): Promise<void> {
  return update(database, (sql) => {
    const old = sql`
      select key from jsonb_each(asked_at) where value::numeric < extract(epoch from now()) - ${LIMITS.onlineSeconds}`;
    return { where: sql`exists (${old})`, askedAt: sql`asked_at - array(${old})`, isNews: sql`true` };
  });
}
