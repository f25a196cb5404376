import { useSuspenseQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { rich, t } from '../i18n/t.ts';
import { ProjectLink } from '../projects/project-link.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { Section } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';
import { buildQuery } from './build.ts';
import { BuildDetails } from './build-details.tsx';
import { BuildBadge } from './status.tsx';

export function BuildPage() {
  const { buildId } = useParams({ from: '/app/builds/$buildId' });
  const build = useSuspenseQuery(buildQuery(buildId)).data;
  const { projectId, projectTitle, revision, requestId, report } = build;
  const when = <Time value={build.createdAt} />;

  return (
    <Page
      title={t('Build {id}', { id: buildId })}
      parent={<ProjectLink id={projectId} title={projectTitle} />}
      badge={<BuildBadge status={build.status} />}
    >
      <PageColumn>
        <BuildDetails build={build} />
        <Section title={t('Details')}>
          <Facts>
            <Fact name={t('Revision')}>{revision}</Fact>
            {report?.board && <Fact name={t('hardware::Board')}>{report.board}</Fact>}
            {report?.toolchain && <Fact name={t('Toolchain')}>{report.toolchain}</Fact>}
            <Fact name={t('Ordered')}>
              {requestId === null
                ? when
                : rich("{when}, at <link>an agent's request</link>", {
                    when,
                    link: (words) => (
                      <Link to="/requests/$requestId" params={{ requestId }} className="link">
                        {words}
                      </Link>
                    ),
                  })}
            </Fact>
          </Facts>
        </Section>
      </PageColumn>
    </Page>
  );
}
