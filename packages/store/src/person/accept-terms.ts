import type { Person } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

export function acceptTerms(database: Database, by: Person, version: string): Promise<void> {
  return commit(database, async (sql) => {
    const { count } = await sql`
      update person set accepted_terms = ${version} where id = ${by.id} and accepted_terms is distinct from ${version}`;
    return {
      result: undefined,
      events: count ? [{ actor: by, action: 'person.terms_accepted', detail: { version } }] : [],
    };
  });
}
