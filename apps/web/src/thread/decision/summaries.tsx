import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { rich, t } from '../../i18n/t.ts';
import { postsQuery } from '../posts.ts';
import { ReleaseLinks } from '../release-links.tsx';
import type { Release, Topic } from '../topic.ts';
import type { Proposal } from './proposal.ts';

export function headlineOf(proposal: Proposal, { status }: Topic, hasChanged: boolean): string {
  if (proposal.kind === 'plan') return hasChanged ? t('The plan was revised') : t('A plan waits for your approval');
  const { isLive, holdsSlot, isRollback } = proposal.release;
  if (hasChanged) return t('What this deploy does has changed');
  if (status !== 'deploy_failed')
    return isRollback ? t('A rollback waits for your approval') : t('A commit waits for your approval');
  if (isLive) return t('The deploy was reported late, and is live. You can run it again');
  if (holdsSlot) return t('The deploy ended with no result, and may still be running');
  return t('The deploy did not succeed. You can approve it again');
}

type PlanProps = { topicId: number; planPostId: number; onShow: (postId: number) => void };

export function PlanSummary({ topicId, planPostId, onShow }: PlanProps) {
  const { posts } = useSuspenseQuery(postsQuery(topicId)).data;
  const later = posts.filter(({ id }) => id > planPostId);
  const [first] = later;
  const count = later.length;

  const linkTo = (postId: number, text: ReactNode) => (
    <button type="button" className="link cursor-pointer" onClick={() => onShow(postId)}>
      {text}
    </button>
  );
  const since =
    count === posts.length
      ? t('At least {count, plural, one {# post} other {# posts}} came after it.', { count })
      : t('{count, plural, one {# post} other {# posts}} came after it.', { count });

  return (
    <p>
      {rich('A machine develops <link>this plan</link> and pushes a commit.', {
        link: (text) => linkTo(planPostId, text),
      })}{' '}
      {first && linkTo(first.id, since)}
    </p>
  );
}

type DeployProps = { release: Release; isCompact: boolean; onToggle: () => void };

export function DeploySummary({ release, isCompact, onToggle }: DeployProps) {
  return (
    <p className="flex flex-wrap gap-x-3">
      {effectOnOthers(release)}
      <button type="button" aria-expanded={!isCompact} className="link cursor-pointer sm:hidden" onClick={onToggle}>
        {t('Evidence')}
      </button>
      <span className={isCompact ? 'max-sm:hidden' : undefined}>
        <ReleaseLinks release={release} />
      </span>
    </p>
  );
}

function effectOnOthers({ affects }: Release): string {
  const [first] = affects;
  if (!first) return t('It ships or reverts no other release.');
  const count = affects.length;
  return first.effect === 'ships'
    ? t('It also ships {count, plural, one {# other release} other {# other releases}}.', { count })
    : t('It reverts {count, plural, one {# other release} other {# other releases}}.', { count });
}
