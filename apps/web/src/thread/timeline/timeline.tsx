import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { ArrowDown } from 'lucide-react';
import { useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { Virtualizer } from 'virtua';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { loadEarlierPosts, postsQuery } from '../posts.ts';
import type { PostsProps } from '../topic-view.tsx';
import { EarlierPosts, TopicHeading } from './first-row.tsx';
import { PostRow } from './post-row.tsx';
import { RowMarks } from './row-marks.tsx';
import { useFirstUnread } from './use-first-unread.ts';
import { useFollow } from './use-follow.ts';
import { useRows } from './use-rows.ts';

const LOAD_EARLIER_WITHIN_PX = 400;

export function Timeline({ ref, topic, reading: { seenPostId, unreadAfter, onSeen } }: PostsProps) {
  const { data, error } = useSuspenseQuery(postsQuery(topic.id));
  const { posts, hasEarlier } = data;
  const earlier = useMutation({ mutationFn: () => loadEarlierPosts(topic.id), meta: { changesData: false } });
  const { rows, unfold } = useRows(posts);

  const firstId = posts[0]?.id ?? 0;
  const hasGrownAtStart = useHasChanged(firstId);
  const firstUnreadId = useFirstUnread(data, unreadAfter);
  const follow = useFollow(rows, firstUnreadId);
  const markedRow = rows.find(({ post }) => post.id >= (firstUnreadId ?? Number.POSITIVE_INFINITY));
  const unseen = seenPostId === 0 ? [] : rows.filter(({ post }) => post.id > seenPostId);
  const readOn = () => follow.goTo(seenPostId + 1);

  useImperativeHandle(ref, () => ({
    readOn,
    showPost(postId) {
      if (postId >= firstId) follow.goTo(postId);
      return rows.some(({ post }) => post.id === postId);
    },
  }));

  function onScroll(offset: number) {
    follow.onScroll();
    if (offset < LOAD_EARLIER_WITHIN_PX && hasEarlier && !earlier.isPending && !earlier.isError) earlier.mutate();
  }

  return (
    <div className="relative min-h-0 grow">
      <section
        ref={follow.scroller}
        aria-label={t('Thread')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
        tabIndex={0}
        className="absolute inset-0 overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
      >
        <Virtualizer
          ref={follow.list}
          data={[null, ...rows]}
          shift={hasGrownAtStart}
          bufferSize={600}
          onScroll={onScroll}
          onScrollEnd={follow.onScrollEnd}
          onResize={follow.onResize}
        >
          {(row) => {
            if (row)
              return (
                <div key={row.post.id}>
                  <RowMarks
                    isFirstUnread={row === markedRow}
                    foldedCount={row.folded.length}
                    onUnfold={() => {
                      unfold(row.folded);
                      follow.goTo(row.folded[0]?.id ?? row.post.id);
                      follow.scroller.current?.focus();
                    }}
                  />
                  <PostRow post={row.post} onSeen={onSeen} />
                </div>
              );
            return hasEarlier ? (
              <EarlierPosts key="earlier" action={earlier} />
            ) : (
              <TopicHeading key="heading" topic={topic} />
            );
          }}
        </Virtualizer>
      </section>
      <div className="pointer-events-none absolute inset-x-4 bottom-3 flex flex-col items-center gap-2 *:pointer-events-auto">
        <ErrorNotice error={error} />
        {unseen.length > 0 && (
          <Button
            // A post that scrolls into view is unseen for a frame, which must not make this flash.
            className="delay-200 starting:opacity-0"
            variant="primary"
            size="sm"
            icon={ArrowDown}
            onClick={readOn}
          >
            {t('{count, plural, one {# new post} other {# new posts}}', { count: unseen.length })}
          </Button>
        )}
      </div>
    </div>
  );
}

/** True during the one render in which `value` is new. */
function useHasChanged(value: number): boolean {
  const previous = useRef(value);
  useLayoutEffect(() => {
    previous.current = value;
  });
  return previous.current !== value;
}
