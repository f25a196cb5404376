import type { Choices, Person } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { only } from '../connection.ts';

/** The page saves these by itself as it is used. On record, they would bury what the person decided. */
const UNRECORDED = ['panelWidths', 'activeSidebar'];

export async function findChoices({ sql }: Database, personId: number): Promise<Choices> {
  const [row] = await sql<{ choices: Choices }[]>`select choices from preferences where person_id = ${personId}`;
  return row?.choices ?? {};
}

/** Merged in the database, so that two browsers that change different things both have their way. */
export function saveChoices(database: Database, by: Person, change: Choices): Promise<Choices> {
  return commit(database, async (sql) => {
    const { choices } = only(
      await sql<{ choices: Choices }[]>`
        insert into preferences (person_id, choices) values (${by.id}, ${sql.json(change)})
        on conflict (person_id) do update set choices = preferences.choices || excluded.choices
        returning choices`,
    );
    const changed = Object.keys(change).filter((name) => !UNRECORDED.includes(name));
    return {
      result: choices,
      events: changed.length > 0 ? [{ actor: by, action: 'person.preferences_changed', detail: { changed } }] : [],
    };
  });
}
