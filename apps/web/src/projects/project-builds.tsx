import { useQuery, useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { memo } from 'react';
import { buildQuery, buildsQuery } from '../builds/build.ts';
import { BuildDetails } from '../builds/build-details.tsx';
import { BuildBadge } from '../builds/status.tsx';
import { rich, t } from '../i18n/t.ts';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';

type Props = { projectId: number; revision: number };

/** The newest build in full, and then all of them. */
export const ProjectBuilds = memo(function ProjectBuilds({ projectId, revision }: Props) {
  const query = useSuspenseInfiniteQuery(buildsQuery(projectId));
  const builds = query.data.pages.flatMap((page) => page.items);
  const [newest] = builds;
  if (!newest) return <CardList empty={t('No builds yet. Build this project to get an image that you can flash.')} />;

  return (
    <div className="space-y-6">
      {newest.revision !== revision && (
        <Notice tone="warning">
          {t('This build is of revision {built}, and the project is at {revision}.', {
            built: newest.revision,
            revision,
          })}
        </Notice>
      )}
      <NewestBuild key={newest.id} buildId={newest.id} />
      <Section title={t('All builds')}>
        <CardList>
          {builds.map(({ id, revision, status, createdAt }) => (
            <CardRow
              key={id}
              lead={null}
              title={
                <Link to="/builds/$buildId" params={{ buildId: id }} className="link">
                  {t('Build {id}', { id })}
                </Link>
              }
              detail={rich('Revision {revision} · {when}', { revision, when: <Time value={createdAt} /> })}
            >
              <BuildBadge status={status} />
            </CardRow>
          ))}
        </CardList>
        <ShowMore query={query}>{t('Show older builds')}</ShowMore>
      </Section>
    </div>
  );
});

function NewestBuild({ buildId }: { buildId: number }) {
  const { data: build, error } = useQuery(buildQuery(buildId));
  return build ? <BuildDetails build={build} /> : <ErrorNotice error={error} />;
}
