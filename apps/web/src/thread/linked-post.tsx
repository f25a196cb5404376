import { useLocation } from '@tanstack/react-router';
import { type RefObject, useEffect, useState } from 'react';
import { t } from '../i18n/t.ts';
import { PostDialog } from './post-dialog.tsx';
import type { Post } from './posts.ts';
import type { PostsHandle } from './topic-view.tsx';

type Props = { posts: RefObject<PostsHandle | null>; onSeen: (post: Post) => void };

/** Leads to the post that the address names, as `#post-12`. One that is folded, or thousands of posts back, opens over the thread. */
export function LinkedPost({ posts, onSeen }: Props) {
  const postId = useLocation({ select: ({ hash }) => Number(/^post-(\d{1,15})$/.exec(hash)?.[1] ?? 0) });
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => setIsOpen(postId > 0 && !posts.current?.showPost(postId)), [postId, posts]);

  if (!isOpen || postId === 0) return null;
  return <PostDialog title={t('The linked post')} post={postId} onSeen={onSeen} onClose={() => setIsOpen(false)} />;
}
