import { type Person, refuse } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { only } from '../connection.ts';
import { recheckHint } from './sessions.ts';

export interface ApiKey {
  id: number;
  name: string;
  ending: string;
  createdAt: Date;
}

export function createApiKey(
  database: Database,
  by: Person,
  key: { name: string; ending: string; tokenSha256: string },
): Promise<number> {
  return commit(database, async (sql) => {
    const { id } = only(
      await sql<{ id: number }[]>`insert into api_key ${sql({ ...key, personId: by.id })} returning id`,
    );
    return { result: id, events: [{ actor: by, action: 'api_key.created', detail: { apiKeyId: id, name: key.name } }] };
  });
}

export async function listApiKeys({ sql }: Database, personId: number): Promise<ApiKey[]> {
  return sql<ApiKey[]>`select id, name, ending, created_at from api_key where person_id = ${personId} order by id desc`;
}

export function revokeApiKey(database: Database, by: Person, apiKeyId: number): Promise<void> {
  return commit(database, async (sql) => {
    const { count } = await sql`delete from api_key where id = ${apiKeyId} and person_id = ${by.id}`;
    if (!count) refuse('not_found', 'You have no such API key.');
    return {
      result: undefined,
      events: [{ actor: by, action: 'api_key.revoked', detail: { apiKeyId } }],
      hints: [recheckHint(by.id)],
    };
  });
}
