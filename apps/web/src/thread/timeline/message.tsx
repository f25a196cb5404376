import clsx from 'clsx';
import { BellOff, Bot } from 'lucide-react';
import { t } from '../../i18n/t.ts';
import { Markdown } from '../../markdown/markdown.tsx';
import { PersonLink } from '../../profiles/person-link.tsx';
import { VisibleText } from '../../text/visible-text.tsx';
import { Avatar, Tile } from '../../ui/avatar.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Time } from '../../ui/time.tsx';
import { PlanCard } from '../plan/plan-card.tsx';
import type { Post } from '../posts.ts';
import { EvidenceCard, isEvidence, Outcome } from './evidence-card.tsx';
import { Usage } from './usage.tsx';

const roles: Record<NonNullable<Post['role']>, string> = {
  planner: t('Planner'),
  developer: t('Developer'),
  tester: t('Tester'),
  deployer: t('Deployer'),
  assistant: t('Assistant'),
  reviewer: t('Reviewer'),
  builder: t('Builder'),
};

type Props = { post: Post };

/** A post by a person or a machine. */
export function Message({ post }: Props) {
  const name = post.authorName ?? '';

  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2.5 gap-y-1">
      {post.authorType === 'user' ? <Avatar name={name} /> : <Tile icon={Bot} />}
      <header className="flex items-center gap-2">
        <span className="truncate font-semibold">
          {post.authorType === 'user' ? <PersonLink username={name} /> : <VisibleText>{name}</VisibleText>}
        </span>
        {post.role && <span className="text-muted">{roles[post.role]}</span>}
        {post.quiet && <Badge icon={BellOff}>{t('Quiet note')}</Badge>}
        <span className="grow" />
        {post.usage && <Usage usage={post.usage} />}
        <Time value={post.createdAt} className="shrink-0 text-xs text-muted" />
      </header>
      <div className="col-span-2 text-base sm:col-span-1 sm:col-start-2">
        <Body post={post} />
      </div>
    </div>
  );
}

function Body({ post }: Props) {
  if (post.kind === 'plan') return <PlanCard post={post} />;
  if (isEvidence(post)) return <EvidenceCard post={post} />;

  return (
    <div className={clsx('space-y-1.5', post.kind === 'progress' && 'text-sm text-muted')}>
      <Markdown source={post} />
      <Outcome post={post} />
    </div>
  );
}
