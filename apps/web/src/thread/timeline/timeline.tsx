import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { ArrowDown } from 'lucide-react';
import {
  type Dispatch,
  type Ref,
  type SetStateAction,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { Virtualizer } from 'virtua';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { loadEarlierPosts, postsQuery } from '../posts.ts';
import type { Topic } from '../topic.ts';
import { EarlierPosts, TopicHeading } from './first-row.tsx';
import { PostRow } from './post-row.tsx';
import { useFollow } from './use-follow.ts';

const LOAD_EARLIER_WITHIN_PX = 400;

export type TimelineHandle = {
  /** Scrolls to a post. Answers false if it lies before those that are loaded. */
  showPost: (postId: number) => boolean;
};

type Props = { ref: Ref<TimelineHandle>; topic: Topic; seenPostId: number; onSeen: Dispatch<SetStateAction<number>> };

export function Timeline({ ref, topic, seenPostId, onSeen }: Props) {
  const { data, error } = useSuspenseQuery(postsQuery(topic.id));
  const { posts, hasEarlier } = data;
  const earlier = useMutation({ mutationFn: () => loadEarlierPosts(topic.id), meta: { changesData: false } });

  const follow = useFollow(posts);
  const firstId = posts[0]?.id ?? 0;
  const hasGrownAtStart = useHasChanged(firstId);

  const markSeen = useCallback((postId: number) => onSeen((seen) => Math.max(seen, postId)), [onSeen]);
  const unseen = seenPostId === 0 ? [] : posts.filter(({ id }) => id > seenPostId);

  useImperativeHandle(ref, () => ({
    showPost(postId) {
      if (postId >= firstId) follow.goTo(postId);
      return postId >= firstId;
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
          data={[null, ...posts]}
          shift={hasGrownAtStart}
          bufferSize={600}
          onScroll={onScroll}
          onScrollEnd={follow.onScrollEnd}
          onResize={follow.onResize}
        >
          {(post) => {
            if (post)
              return (
                <PostRow key={post.id} post={post} isCurrentPlan={post.id === topic.planPostId} onSeen={markSeen} />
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
            onClick={() => follow.goTo(seenPostId + 1)}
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
