import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Board } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { PersonLink } from '../profiles/person-link.tsx';
import { VisibleText } from '../text/visible-text.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { Commit } from '../ui/commit.tsx';
import { Time } from '../ui/time.tsx';
import { ReleaseLinks } from './release-links.tsx';
import type { Topic } from './topic.ts';

/** Facts at a glance, on screens that have room for them. No decision depends on this panel. */
export function Details({ topic, board }: { topic: Topic; board: Board }) {
  const { release } = topic;
  const { repo, live } = board;

  return (
    <aside aria-label={t('Details')} className="hidden w-60 shrink-0 overflow-y-auto border-l p-5 xl:block">
      <dl className="space-y-5">
        <Fact label={t('Opened by')}>
          <Avatar name={topic.authorName} />
          <PersonLink username={topic.authorName} />
          <Time value={topic.createdAt} className="text-muted" />
        </Fact>
        <Fact label={t('Repository')}>
          {repo ? <VisibleText>{`${repo.name} · ${board.defaultBranch}`}</VisibleText> : t('None yet')}
        </Fact>
        <Fact label={t('This release')}>
          {release ? (
            <>
              <Commit sha={release.commitSha} />
              {release.isLive && <Badge tone="success">{t('Live')}</Badge>}
              {release.isRollback && <Badge>{t('Rollback')}</Badge>}
              <ReleaseLinks release={release} />
            </>
          ) : (
            t('No commit yet')
          )}
        </Fact>
        <Fact label={t('Live now')}>
          {live ? (
            <>
              <Commit sha={live.commitSha} />
              <Link to="/topics/$topicId" params={{ topicId: live.topicId }} className="text-muted hover:text-ink">
                {t('from #{topicId}', { topicId: live.topicId })}
              </Link>
            </>
          ) : (
            t('Nothing deployed yet')
          )}
        </Fact>
      </dl>
    </aside>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt className="mb-1.5 text-xs font-medium text-muted">{label}</dt>
      <dd className="flex flex-wrap items-center gap-x-2 gap-y-1.5 wrap-anywhere">{children}</dd>
    </div>
  );
}
