import type { Actor, MailKind } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

export async function findMailChoice({ sql }: Database, personId: number): Promise<MailKind[]> {
  const [choice] = await sql<{ kinds: MailKind[] }[]>`select kinds from mail_choice where person_id = ${personId}`;
  return choice?.kinds ?? [];
}

export function saveMailChoice(database: Database, by: Actor, personId: number, kinds: readonly MailKind[]) {
  return commit(database, async (sql) => {
    const { count } = await (kinds.length === 0
      ? sql`delete from mail_choice where person_id = ${personId}`
      : sql`
          insert into mail_choice (person_id, kinds) values (${personId}, ${kinds})
          on conflict (person_id) do update set kinds = excluded.kinds where mail_choice.kinds <> excluded.kinds`);
    return {
      result: undefined,
      events: count ? [{ actor: by, action: 'person.mail_chosen', detail: { personId, kinds } }] : [],
    };
  });
}
