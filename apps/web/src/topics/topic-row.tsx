import type { Outputs } from '@holdpoint/client';
import type { ReactNode } from 'react';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { RowLink, RowText } from '../ui/row-list.tsx';
import { Time } from '../ui/time.tsx';
import { StatusBadge, StatusIcon } from './status.tsx';

type Props = {
  topic: Outputs['topic']['list']['items'][number];
  /** For a search: the title with its marks, the post that matched, and a line from it. */
  match?: { title: ReactNode; postId: number | null; line: ReactNode };
};

export function TopicRow({ topic: { id, title, status, hasPlan, authorName, updatedAt, isUnread }, match }: Props) {
  return (
    <RowLink to="/topics/$topicId" params={{ topicId: id }} hash={match?.postId ? `post-${match.postId}` : undefined}>
      <span className="-mr-1.5 -ml-2.5 flex w-1.5 shrink-0">
        {isUnread && <span role="img" aria-label={t('Unread')} className="size-1.5 rounded-full bg-accent-solid" />}
      </span>
      <StatusIcon status={status} hasPlan={hasPlan} />
      <span className="min-w-7 shrink-0 text-muted tabular-nums max-sm:hidden">#{id}</span>
      <span className="flex min-w-0 grow flex-col gap-0.5">
        <RowText title={match?.title ?? <VisibleText>{title}</VisibleText>}>
          {match && <StatusBadge status={status} hasPlan={hasPlan} />}
          <span className="truncate sm:w-20">{authorName}</span>
          <Time value={updatedAt} className="ml-auto shrink-0 text-right sm:w-24" />
        </RowText>
        {match?.postId && <span className="line-clamp-2 text-xs wrap-anywhere text-muted">{match.line}</span>}
      </span>
    </RowLink>
  );
}
