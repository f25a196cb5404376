import type { Outputs } from '@holdpoint/client';
import { memo } from 'react';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { RowLink, RowText } from '../ui/row-list.tsx';
import { Time } from '../ui/time.tsx';
import { MarkedText } from './marked-text.tsx';
import { StatusBadge, StatusIcon } from './status.tsx';

type Topic = Outputs['topic']['list']['items'][number];
type Hit = Outputs['topic']['search']['items'][number];

/** Memoized, since a busy board's list is fetched again and again with most of its rows unchanged. */
export const TopicRow = memo(function TopicRow({ topic }: { topic: Topic | Hit }) {
  const { id, title, status, hasPlan, authorName, updatedAt, isUnread } = topic;
  const hit = 'snippet' in topic ? topic : undefined;
  return (
    <RowLink to="/topics/$topicId" params={{ topicId: id }} hash={hit?.postId ? `post-${hit.postId}` : undefined}>
      <span className="-mr-1.5 -ml-2.5 flex w-1.5 shrink-0">
        {isUnread && <span role="img" aria-label={t('Unread')} className="size-1.5 rounded-full bg-accent-solid" />}
      </span>
      <StatusIcon status={status} hasPlan={hasPlan} />
      <span className="min-w-7 shrink-0 text-muted tabular-nums max-sm:hidden">#{id}</span>
      <span className="flex min-w-0 grow flex-col gap-0.5">
        <RowText title={hit ? <MarkedText pieces={hit.markedTitle} /> : <VisibleText>{title}</VisibleText>}>
          {hit && <StatusBadge status={status} hasPlan={hasPlan} />}
          <span className="truncate sm:w-20">{authorName}</span>
          <Time value={updatedAt} className="ml-auto shrink-0 text-right sm:w-24" />
        </RowText>
        {hit?.postId && (
          <span className="line-clamp-2 text-xs wrap-anywhere text-muted">
            <MarkedText pieces={hit.snippet} />
          </span>
        )}
      </span>
    </RowLink>
  );
});
