import type { Query, Sql } from '../../connection.ts';
import { walkRows } from './walk-rows.ts';

interface Addressed {
  id: number;
  action: string;
  email: string;
}

/**
 * The audit events after an id that hold a person's address: those about them, and invitations to it. A removed
 * person's address is found there too, and invitations from after their removal are for whoever has it now.
 */
export async function listAddressed(sql: Sql, personId: number, afterId: number): Promise<number[]> {
  const list = async (condition: Query) => {
    const events: Addressed[] = [];
    const holding = sql`detail ? 'email' and ${condition}`;
    const how = {
      columns: sql`id, action, detail ->> 'email' as email`,
      key: ['id'] as const,
      stride: 100_000,
      from: afterId + 1,
    };
    for await (const page of walkRows<Addressed>(sql, 'audit_event', holding, how)) events.push(...page);
    return events;
  };
  const [person] = await sql<{ email: string | null; isConfirmed: boolean }[]>`
    select email, email_verified as is_confirmed from person where id = ${personId}`;
  const about = await list(sql`detail ->> 'personId' = ${String(personId)}`);
  const removal = about.find(({ action }) => action === 'person.removed');
  // An address that they only claimed is someone else's, and so are the invitations that others sent to it.
  const invitations = await list(sql`
    action = 'invitation.created' and detail ->> 'email' = ${person?.email ?? removal?.email ?? null}
    and id < ${removal?.id ?? Number.MAX_SAFE_INTEGER}
    and (${person?.isConfirmed ?? false} or actor @> ${sql.json({ kind: 'person', id: personId })})`);
  return [...about, ...invitations].map(({ id }) => id);
}
