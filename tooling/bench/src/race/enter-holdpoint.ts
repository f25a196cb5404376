import { openStore } from '@holdpoint/store';
import type { Tally } from '../peers/peer.ts';
import { sha256 } from '../peers/wire.ts';
import type { Product } from '../product.ts';
import { type Contender, type Crew, headersOf, newWorkers } from './contender.ts';

/** Holdpoint, with new boards and their workers. Its tally is of finished tasks. */
export async function enterHoldpoint(product: Product, crew: Crew, name = 'Holdpoint'): Promise<Contender> {
  const { sql, owner, call, pid, postmasterPid } = product;
  const boardIds: number[] = [];
  while (boardIds.length < crew.boards)
    boardIds.push((await owner.api.board.create.mutate({ name: `Board ${boardIds.length + 1}` })).id);
  const workers = newWorkers(boardIds, crew.workers);
  await sql`
    insert into worker (id, board_id, name, os, arch, secret_sha256, verification_code, status, kinds, created_at)
    select id, board_id, 'build-box', 'linux', 'x64', hash, 'AAAA-AAAA', 'approved', '{reply,develop,deploy}', now()
    from unnest(
      ${workers.map(({ id }) => id)}::text[],
      ${workers.map(({ boardId }) => boardId)}::bigint[],
      ${workers.map(({ secret }) => sha256(secret))}::text[]
    ) as given (id, board_id, hash)`;
  const { key } = await owner.api.apiKey.create.mutate({ name: 'Benchmark' });

  return {
    name,
    pid,
    postmasterPid,
    call,
    boardIds,
    workers: workers.map(headersOf),
    bearer: { authorization: `Bearer ${key}` },
    queue: (each) => queueReplies(product, boardIds, each),
    async tally() {
      const [counts] = await sql<Tally[]>`
        select (select count(*) from task where status = 'done') as tasks,
          (select count(*) from post where author_type = 'mai') as posts,
          (select count(*) from audit_event where action = 'task.finished') as events,
          (select count(*) from topic where updated_at > created_at) as topics`;
      return { ...counts };
    },
    async settle() {
      // Indexing for search runs during Holdpoint's own rounds. What it has not reached by then is passed over.
      await sql`
        insert into derived_up_to (board_id, event_id)
        select id, (select max(id) from audit_event where board_id = board.id) from board
        on conflict (board_id) do update set event_id = excluded.event_id`;
      await sealAuditLog(product);
      await sql`vacuum analyze topic, post, task, audit_event, worker, worker_contact, board, search_entry, quota_use`;
      await sql`checkpoint`;
    },
  };
}

/** The server does this every ten seconds, which might be during a peer's round. */
async function sealAuditLog({ connection }: Product): Promise<void> {
  const store = await openStore(connection, console);
  try {
    while ((await store.audit.seal()).isFull);
  } finally {
    await store.close();
  }
}

/** The rows that opening a topic leaves, but for its audit event. */
async function queueReplies({ sql, owner }: Product, boardIds: number[], each: number): Promise<void> {
  await sql`
    with opened as materialized (
      select board_id, nextval('topic_id_seq') as topic_id, nextval('post_id_seq') as post_id,
        date_trunc('milliseconds', clock_timestamp()) as at
      from generate_series(1, ${each}::int), unnest(${boardIds}::bigint[]) as board_id
    ), topics as (
      insert into topic (id, board_id, title, author_id, status, last_post_id, created_at, moved_at, updated_at)
      select topic_id, board_id, 'A change', ${owner.id}, 'discussing', post_id, at, at, at from opened
    ), posts as (
      insert into post (id, board_id, topic_id, author_type, author_name, person_id, kind, content, quiet, can_approve, created_at)
      select post_id, board_id, topic_id, 'user', ${owner.username}, ${owner.id}, 'message', 'Please change the file.', false, true, at
      from opened
    )
    insert into task (board_id, topic_id, kind, status, attempt, holds_slot, outcome_unknown, created_at)
    select board_id, topic_id, 'reply', 'queued', 1, false, false, at from opened`;
}
