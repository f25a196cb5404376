import type { Person } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

/** Keeps each text that was ever served, so that an acceptance on record can be read later. */
export function recordTerms(database: Database, { version, text }: { version: string; text: string }): Promise<void> {
  return commit(database, async (sql) => {
    const { count } = await sql`insert into terms (version, text) values (${version}, ${text}) on conflict do nothing`;
    return {
      result: undefined,
      events: count ? [{ actor: { kind: 'operator' }, action: 'terms.published', detail: { version } }] : [],
    };
  });
}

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
