import type { Person, Profile } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

type PublicProfile = Profile & { username: string };

export async function findProfile({ sql }: Database, username: string): Promise<PublicProfile | undefined> {
  const [profile] = await sql<PublicProfile[]>`
    select username, coalesce(headline, '') as headline, coalesce(collaboration, 'unstated') as collaboration,
      coalesce(skills, '{}') as skills, coalesce(description, '') as description
    from person left join profile on person_id = id
    where lower(username) = lower(${username}) and removed_at is null`;
  return profile;
}

export function saveProfile(database: Database, by: Person, profile: Profile): Promise<void> {
  const { headline, collaboration, skills, description } = profile;
  return commit(database, async (sql) => {
    await sql`
      insert into profile (person_id, headline, collaboration, skills, description)
      values (${by.id}, ${headline}, ${collaboration}, ${skills}::text[], ${description})
      on conflict (person_id) do update set (headline, collaboration, skills, description)
        = (excluded.headline, excluded.collaboration, excluded.skills, excluded.description)`;
    return { result: undefined, events: [{ actor: by, action: 'person.profile_changed' }] };
  });
}
