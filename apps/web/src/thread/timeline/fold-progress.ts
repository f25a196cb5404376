type Foldable = { id: number; kind: string; authorName: string | null; resultStatus: string | null };

/** A post, with the progress posts just before it that it stands for. */
export type Row<Post> = { post: Post; folded: Post[] };

/** Of a run of one machine's progress posts, only the last shows. One that reports trouble is never folded away. */
export function foldProgress<Post extends Foldable>(posts: Post[], unfolded: ReadonlySet<number> = new Set()) {
  const rows: Row<Post>[] = [];
  let folded: Post[] = [];
  for (const [index, post] of posts.entries()) {
    const next = posts[index + 1];
    const isOvertaken = next?.kind === 'progress' && next.authorName === post.authorName;
    if (isRoutine(post) && isOvertaken && !unfolded.has(post.id)) {
      folded.push(post);
    } else {
      rows.push({ post, folded });
      folded = [];
    }
  }
  return rows;
}

function isRoutine({ kind, resultStatus }: Foldable): boolean {
  return kind === 'progress' && resultStatus !== 'failed' && resultStatus !== 'blocked';
}
