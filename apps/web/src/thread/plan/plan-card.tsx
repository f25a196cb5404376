import { useQuery } from '@tanstack/react-query';
import { ListChecks } from 'lucide-react';
import { use, useState } from 'react';
import { t } from '../../i18n/t.ts';
import { Markdown } from '../../markdown/markdown.tsx';
import { PlainText } from '../../markdown/plain-text.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ConversationContext } from '../conversation.ts';
import { type Post, postQuery } from '../posts.ts';
import { PostCard } from '../timeline/post-card.tsx';
import { LinePicker } from './line-picker.tsx';
import { PlanChanges } from './plan-changes.tsx';

const labels = { changes: t('Changes'), formatted: t('Formatted'), source: t('text::Source'), quote: t('Quote') };
type View = keyof typeof labels;

/** A plan. For a person who has read an earlier one, the current plan opens on what has changed. */
export function PlanCard({ post }: { post: Post }) {
  const { topicId, planPostId, earlierPlanId, quote } = use(ConversationContext);
  const isCurrent = post.id === planPostId;
  const comparedId = isCurrent ? earlierPlanId : null;

  const offered = { changes: comparedId !== null, formatted: true, source: true, quote: quote !== undefined };
  const views = (Object.keys(labels) as View[]).filter((view) => offered[view]);
  const [chosen, choose] = useState<View>();
  const view = chosen && offered[chosen] ? chosen : views[0];

  const aside = (
    <>
      {isCurrent ? <Badge tone="accent">{t('Current')}</Badge> : <Badge>{t('Replaced')}</Badge>}
      <div className="-mr-2 ml-auto flex py-1">
        {views.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === view}
            className="h-7 cursor-pointer rounded-md px-2 font-medium text-muted hover:text-ink aria-pressed:bg-wash-strong aria-pressed:text-ink"
            onClick={() => choose(each)}
          >
            {labels[each]}
          </button>
        ))}
      </div>
    </>
  );

  function quoteLines(lines: string[]) {
    choose(undefined);
    quote?.(lines);
  }

  return (
    <PostCard label={t('Plan')} icon={ListChecks} aside={aside}>
      {view === 'changes' && comparedId && <Comparison topicId={topicId} earlierId={comparedId} post={post} />}
      {view === 'formatted' && <Markdown source={post} />}
      {view === 'source' && (
        <div className="font-mono text-sm">
          <PlainText>{post.content}</PlainText>
        </div>
      )}
      {view === 'quote' && <LinePicker text={post.content} onQuote={quoteLines} />}
    </PostCard>
  );
}

/** Until the earlier plan is here, the new one shows by itself. */
function Comparison({ topicId, earlierId, post }: { topicId: number; earlierId: number; post: Post }) {
  const { data: earlier, error } = useQuery(postQuery(topicId, earlierId));
  if (earlier) return <PlanChanges earlier={earlier} plan={post} />;
  return (
    <>
      <ErrorNotice error={error} />
      <Markdown source={post} />
    </>
  );
}
