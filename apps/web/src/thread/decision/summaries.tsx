import { Link } from '@tanstack/react-router';
import { rich, t } from '../../i18n/t.ts';
import { VisibleText } from '../../text/visible-text.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Commit } from '../../ui/commit.tsx';
import { ReleaseLinks } from '../release-links.tsx';
import type { Release } from '../topic.ts';

export function PlanSummary({ isRevised, onShow }: { isRevised: boolean; onShow: () => void }) {
  return (
    <div>
      <h2 className="font-semibold">{isRevised ? t('The plan was revised') : t('A plan waits for your approval')}</h2>
      <p className="text-muted">
        {rich('A machine develops <link>this plan</link> and pushes a commit.', {
          link: (text) => (
            <button type="button" className="link cursor-pointer" onClick={onShow}>
              {text}
            </button>
          ),
        })}
      </p>
    </div>
  );
}

type DeployProps = { release: Release; isRetry: boolean; hasChanged: boolean };

export function DeploySummary(props: DeployProps) {
  return (
    <div>
      <h2 className="font-semibold">{headline(props)}</h2>
      <p className="flex flex-wrap gap-x-3 text-muted">
        {effectOnOthers(props.release)}
        <ReleaseLinks release={props.release} />
      </p>
    </div>
  );
}

function headline({ release, isRetry, hasChanged }: DeployProps): string {
  if (hasChanged) return t('What this deploy does has changed');
  if (isRetry && release.isLive) return t('The deploy was reported late, and is live. You can run it again');
  if (isRetry && release.holdsSlot) return t('The deploy ended with no result, and may still be running');
  if (isRetry) return t('The deploy did not succeed. You can approve it again');
  return release.isRollback ? t('A rollback waits for your approval') : t('A commit waits for your approval');
}

function effectOnOthers({ affects }: Release): string {
  const [first] = affects;
  if (!first) return t('It ships or reverts no other release.');
  const count = affects.length;
  return first.effect === 'ships'
    ? t('It also ships {count, plural, one {# other release} other {# other releases}}.', { count })
    : t('It reverts {count, plural, one {# other release} other {# other releases}}.', { count });
}

export function AffectedReleases({ release: { affects } }: { release: Release }) {
  if (affects.length === 0) return null;

  return (
    <ul aria-label={t('Other releases')} className="max-h-36 divide-y overflow-y-auto rounded-md border bg-surface">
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
