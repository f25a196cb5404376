import { commit, type Database } from '../commit.ts';

export interface NodeRelease {
  version: string;
  isPublished: boolean;
  publicKey: string;
  sha256: string;
  manifests: Record<string, { manifest: string; signature: string }>;
}

/** Of several servers that sign the same archive for want of a published release, the first one counts. */
export function addNodeRelease(database: Database, release: NodeRelease, archive: Uint8Array): Promise<void> {
  return commit(database, async (sql) => {
    const { manifests, ...detail } = release;
    const { count } = await sql`
      insert into node_release ${sql({ ...detail, manifests: sql.json(manifests), archive })} on conflict do nothing`;
    return {
      result: undefined,
      events: count ? [{ actor: { kind: 'operator' }, action: 'node_release.added', detail }] : [],
    };
  });
}

/** What machines get now: the release that was published last, or else the one that a server signed last. */
export async function findNodeRelease({ sql }: Database): Promise<NodeRelease | undefined> {
  const [release] = await sql<NodeRelease[]>`
    select version, is_published, public_key, sha256, manifests from node_release order by is_published desc, id desc limit 1`;
  return release;
}

/** Earlier archives stay, so that a machine never gets another archive than the manifest that it holds names. */
export async function findNodeArchive({ sql }: Database, sha256: string): Promise<Buffer | undefined> {
  const [found] = await sql<{ archive: Buffer }[]>`select archive from node_release where sha256 = ${sha256} limit 1`;
  return found?.archive;
}
