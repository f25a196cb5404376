import { memo, useEffect, useRef } from 'react';
import type { Post } from '../posts.ts';
import { EventLine } from './event-line.tsx';
import { Message } from './message.tsx';

type Props = { post: Post; onSeen?: (post: Post) => void };

export const PostRow = memo(function PostRow({ post, onSeen }: Props) {
  const sentinel = useRef<HTMLDivElement>(null);

  // Being rendered is not being seen: the list also renders rows that are out of view.
  useEffect(() => {
    if (!onSeen || !sentinel.current) return;
    const observer = new IntersectionObserver((entries) => entries.some((e) => e.isIntersecting) && onSeen(post));
    observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, [post, onSeen]);

  return (
    <article className="relative mx-auto max-w-3xl px-4 py-2.5 md:px-6">
      {post.authorType === 'system' ? <EventLine post={post} /> : <Message post={post} />}
      <div ref={sentinel} className="pointer-events-none absolute top-[min(8rem,50%)] bottom-0 left-0 w-px" />
    </article>
  );
});
