import { Link } from '@tanstack/react-router';
import { t } from '../../i18n/t.ts';
import { VisibleText } from '../../text/visible-text.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Commit } from '../../ui/commit.tsx';
import type { Release } from '../topic.ts';

export function AffectedReleases({ release: { affects } }: { release: Release }) {
  if (affects.length === 0) return null;

  return (
    <ul aria-label={t('Other releases')} className="max-h-28 divide-y overflow-y-auto rounded-md border bg-surface">
      {affects.map(({ releaseId, topicId, title, commitSha, effect }) => (
        <li key={releaseId} className="flex items-center gap-2 px-2.5 py-1.5">
          {effect === 'ships' ? <Badge tone="accent">{t('Ships')}</Badge> : <Badge tone="danger">{t('Reverts')}</Badge>}
          <Link to="/topics/$topicId" params={{ topicId }} className="mr-auto truncate hover:underline">
            <VisibleText>{title}</VisibleText> <span className="text-muted">#{topicId}</span>
          </Link>
          <Commit sha={commitSha} />
        </li>
      ))}
    </ul>
  );
}
