import { type AiMode, type AuditEvent, keptToken, type OwnProvider, type Person, refuse } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import type { Sql } from '../connection.ts';
import { lockWorkspace } from '../locks.ts';

export interface AiSettings {
  /** Null until the person chooses. */
  mode: AiMode | null;
  own: OwnProvider | null;
}

export async function getAiSettings({ sql }: { sql: Sql }, ownerId: number): Promise<AiSettings> {
  const [row] = await sql<({ mode: AiMode } & OwnProvider)[]>`
    select mode, provider, model, base_url, sealed_token from ai_settings where owner_id = ${ownerId}`;
  if (!row) return { mode: null, own: null };
  const { mode, ...own } = row;
  return { mode, own: own.provider ? own : null };
}

export function setAiMode(database: Database, by: Person, mode: AiMode): Promise<void> {
  return commit(database, async (sql) => ({
    result: undefined,
    writes: [
      sql`insert into ai_settings values (${by.id}, ${mode}) on conflict (owner_id) do update set mode = ${mode}`,
    ],
    events: [eventOf(by, 'ai.mode_set', { mode })],
  }));
}

/** Also chooses that provider for generating. With no new token, the saved one stays if the rules let it. */
export function saveOwnProvider(database: Database, by: Person, next: OwnProvider): Promise<void> {
  return commit(database, async (sql) => {
    await lockWorkspace(sql, by.id);
    const { own: saved } = await getAiSettings({ sql }, by.id);
    const row = { ...next, mode: 'token', sealedToken: next.sealedToken ?? keptToken(saved, next) };
    const token = next.sealedToken ? 'new' : row.sealedToken ? 'kept' : 'none';
    return {
      result: undefined,
      writes: [
        sql`insert into ai_settings ${sql({ ownerId: by.id, ...row })} on conflict (owner_id) do update set ${sql(row)}`,
      ],
      // Neither model nor address: a token that was pasted into the wrong field would be on record for good.
      events: [eventOf(by, 'ai.provider_saved', { provider: next.provider, token })],
    };
  });
}

export function deleteAiToken(database: Database, by: Person): Promise<void> {
  return commit(database, async (sql) => {
    await lockWorkspace(sql, by.id);
    const { count } = await sql`
      update ai_settings set sealed_token = null where owner_id = ${by.id} and sealed_token is not null`;
    return { result: undefined, events: count ? [eventOf(by, 'ai.token_deleted')] : [] };
  });
}

/** Answers with the sealed token, once it is on record that it was shown. */
export function revealAiToken(database: Database, by: Person): Promise<string> {
  return commit(database, async (sql) => {
    const { own } = await getAiSettings({ sql }, by.id);
    const result = own?.sealedToken ?? refuse('not_found', 'No token is saved.');
    return { result, events: [eventOf(by, 'ai.token_shown')] };
  });
}

function eventOf(by: Person, action: AuditEvent['action'], detail?: AuditEvent['detail']): AuditEvent {
  return { actor: by, action, ownerId: by.id, detail };
}
