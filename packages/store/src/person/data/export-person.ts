import type { Actor } from '@holdpoint/domain';
import { commit, type Database } from '../../commit.ts';
import { personTables } from './person-tables.ts';
import { walkRows } from './walk-rows.ts';

/** Puts an export on record, and gives its text: one JSON object with a list for each kind of thing, a row to a line. */
export async function exportPerson(database: Database, by: Actor, personId: number): Promise<AsyncIterable<string>> {
  await commit(database, async () => ({
    result: undefined,
    events: [{ actor: by, action: 'person.exported', detail: { personId } }],
  }));
  return write(database, personId);
}

async function* write({ sql }: Database, id: number): AsyncGenerator<string> {
  yield `{"format": 1, "exportedAt": "${new Date().toISOString()}"`;
  for (const [table, { theirs, exported }] of Object.entries(personTables(sql, { id, email: null }))) {
    if ('never' in exported) continue;
    yield `,\n"${exported.as}": [`;
    let separator = '\n';
    for await (const rows of walkRows(sql, table, theirs, exported)) {
      yield separator + rows.map((row) => JSON.stringify(row)).join(',\n');
      separator = ',\n';
    }
    yield ']';
  }
  yield '}\n';
}
