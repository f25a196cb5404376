import type { Transaction } from '../connection.ts';
import { selectOurs } from './catalog.ts';
import type { Header } from './header.ts';

const GAP = 1_000_000;

/**
 * Ids that were handed out after the backup live on in open pages, links, agents and workers. If they came round again,
 * a page from before the restore could approve a plan that it never showed. So each sequence leaps, and further by one
 * for each second of the backup's age, so that a second restore of the same file does not start where the first did.
 */
export async function skipIds(
  sql: Transaction,
  { sequences, takenAt }: Pick<Header, 'sequences' | 'takenAt'>,
): Promise<void> {
  await sql`
    select setval(
      oid::regclass,
      coalesce((${sql.json(sequences)}::jsonb ->> relname)::bigint, 0) + ${GAP}
        + greatest(extract(epoch from now() - ${takenAt}::timestamptz), 0)::bigint
    )
    from (${selectOurs(sql, 'S')}) as ours`;
}
