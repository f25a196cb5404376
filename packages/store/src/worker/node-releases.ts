import { commit, type Database } from '../commit.ts';
import { only } from '../connection.ts';

export interface NodeRelease {
  version: string;
  isPublished: boolean;
  publicKey: string;
  sha256: string;
  manifests: Record<string, { manifest: string; signature: string }>;
}

/** An archive that servers sign for want of a published release keeps its first signature, and is current again. */
export function addNodeRelease(database: Database, release: NodeRelease, archive: Uint8Array): Promise<void> {
  return commit(database, async (sql) => {
    const detail = only(
      await sql<Omit<NodeRelease, 'manifests'>[]>`
        insert into node_release ${sql({ ...release, manifests: sql.json(release.manifests), archive })}
        on conflict (sha256, version) where not is_published do update set offered_at = now()
        returning version, is_published, public_key, sha256`,
    );
    return { result: undefined, events: [{ actor: { kind: 'operator' }, action: 'node_release.offered', detail }] };
  });
}

/** What machines get now: the release that was published last, or else the one that a server started with last. */
export async function findNodeRelease({ sql }: Database): Promise<NodeRelease | undefined> {
  const [release] = await sql<NodeRelease[]>`
    select version, is_published, public_key, sha256, manifests from node_release order by is_published desc, offered_at desc limit 1`;
  return release;
}

/** Earlier archives stay, so that a machine never gets another archive than the manifest that it holds names. */
export async function findNodeArchive({ sql }: Database, sha256: string): Promise<Buffer | undefined> {
  const [found] = await sql<{ archive: Buffer }[]>`select archive from node_release where sha256 = ${sha256} limit 1`;
  return found?.archive;
}
