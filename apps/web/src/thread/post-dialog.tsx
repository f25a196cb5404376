import { Dialog } from '@base-ui/react/dialog';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { use } from 'react';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { DialogPopup } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { ConversationContext } from './conversation.ts';
import { type Post, postQuery } from './posts.ts';
import { PostRow } from './timeline/post-row.tsx';

type Props = { title?: string; post: Post | number; onSeen: (post: Post) => void; onClose: () => void };

/** Shows a post that is not among those on the page: a report that is at hand, or a plan by its id. */
export function PostDialog({ title, post, onSeen, onClose }: Props) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <DialogPopup className="max-w-3xl">
        <div className="flex items-center justify-between">
          <Dialog.Title className="font-semibold">
            {title ?? (typeof post === 'number' ? t('The plan') : t('The report'))}
          </Dialog.Title>
          <Dialog.Close render={<Button variant="ghost" size="sm" icon={X} aria-label={t('Close')} />} />
        </div>
        <div className="-mx-4 md:-mx-6">
          {typeof post === 'number' ? <FetchedPost postId={post} onSeen={onSeen} /> : <PostRow post={post} />}
        </div>
      </DialogPopup>
    </Dialog.Root>
  );
}

export function FetchedPost({ postId, onSeen }: { postId: number; onSeen?: (post: Post) => void }) {
  const { data, error } = useQuery(postQuery(use(ConversationContext).topicId, postId));
  if (data) return <PostRow post={data} onSeen={onSeen} />;
  return <div className="px-4 py-2.5 md:px-6">{error ? <ErrorNotice error={error} /> : <Spinner />}</div>;
}
