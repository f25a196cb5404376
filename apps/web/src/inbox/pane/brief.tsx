import { skipToken, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { useImperativeHandle, useMemo, useRef, useState } from 'react';
import { t } from '../../i18n/t.ts';
import { FetchedPost } from '../../thread/post-dialog.tsx';
import { postsQuery } from '../../thread/posts.ts';
import { PostRow } from '../../thread/timeline/post-row.tsx';
import { RowMarks } from '../../thread/timeline/row-marks.tsx';
import { useFirstUnread } from '../../thread/timeline/use-first-unread.ts';
import { useRows } from '../../thread/timeline/use-rows.ts';
import { evidenceQuery } from '../../thread/topic.ts';
import type { PostsProps } from '../../thread/topic-view.tsx';
import { Notice } from '../../ui/notice.tsx';
import { pickPosts } from './pick-posts.ts';

/** The part of a thread that bears on its decision. */
export function Brief({ ref, topic, reading: { seenPostId, unreadAfter, onSeen } }: PostsProps) {
  const { release, planPostId, firstPostId } = topic;
  const thread = useSuspenseQuery(postsQuery(topic.id)).data;
  const evidence = useQuery(evidenceQuery(release?.id ?? skipToken)).data;
  const posts = useMemo(() => pickPosts(thread.posts, planPostId, evidence?.reports), [thread, planPostId, evidence]);
  const { rows, unfold } = useRows(posts);
  const firstUnreadId = useFirstUnread(thread, unreadAfter) ?? Number.POSITIVE_INFINITY;
  const markedRow = rows.find(({ post }) => post.id >= firstUnreadId);
  const hasGap = thread.hasEarlier && (planPostId ?? 0) < (thread.posts[0]?.id ?? 0);
  const scroller = useRef<HTMLElement>(null);

  function showPost(postId: number) {
    const all = scroller.current?.querySelectorAll<HTMLElement>('[data-post-id]') ?? [];
    [...all].find(({ dataset }) => Number(dataset.postId) >= postId)?.scrollIntoView();
    return true;
  }
  useImperativeHandle(ref, () => ({ showPost, readOn: () => showPost(seenPostId + 1) }));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
    <section ref={scroller} aria-label={t('Brief')} tabIndex={0} className={scrolling}>
      {!release?.isRollback && <Background label={t('The request')} postId={firstPostId} />}
      {planPostId && evidence && <Background label={t('The approved plan')} postId={planPostId} />}
      {planPostId && !evidence && hasGap && (
        <div data-post-id={planPostId}>
          <FetchedPost postId={planPostId} onSeen={onSeen} />
        </div>
      )}
      {hasGap && (
        <div className="mx-auto max-w-3xl px-4 py-1 md:px-6">
          <Notice>{t('Not all the posts since the plan are shown here. The thread has the rest.')}</Notice>
        </div>
      )}
      {rows.map((row) => (
        <div key={row.post.id} data-post-id={row.post.id}>
          <RowMarks
            isFirstUnread={row === markedRow}
            foldedCount={row.folded.length}
            onUnfold={() => unfold(row.folded)}
          />
          {/* A rollback's evidence is from another thread. */}
          <PostRow post={row.post} onSeen={row.post.id >= firstPostId ? onSeen : undefined} />
        </div>
      ))}
    </section>
  );
}

const scrolling = 'relative min-h-0 grow overflow-y-auto -outline-offset-2';

function Background({ label, postId }: { label: string; postId: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="mx-auto max-w-3xl first:mt-2" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="mx-4 w-fit cursor-pointer py-1 font-medium text-muted hover:text-ink md:mx-6">
        {label}
      </summary>
      {isOpen && <FetchedPost postId={postId} />}
    </details>
  );
}
