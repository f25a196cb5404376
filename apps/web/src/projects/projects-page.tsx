import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { Cpu, Plus } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Page, PageBody } from '../ui/page.tsx';
import { RowLink, RowList, RowText } from '../ui/row-list.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';
import { projectsQuery } from './project.ts';
import { ProjectBadge } from './status.tsx';
import { useWarmProject } from './warm-project.ts';

export function ProjectsPage() {
  const query = useSuspenseInfiniteQuery(projectsQuery);
  const projects = query.data.pages.flatMap((page) => page.items);
  useWarmProject(projects.length > 0);

  const newProject = (
    <ButtonLink to="/projects/new" variant="primary" size="sm" icon={Plus}>
      {t('New project')}
    </ButtonLink>
  );

  return (
    <Page title={t('Projects')} actions={projects.length > 0 && newProject}>
      <PageBody>
        {projects.length === 0 ? (
          <NoProjects />
        ) : (
          <RowList label={t('Projects')}>
            {projects.map(({ id, title, status, revision, updatedAt }) => (
              <RowLink key={id} to="/projects/$projectId" params={{ projectId: id }}>
                <Tile icon={Cpu} />
                <RowText title={<VisibleText>{title}</VisibleText>}>
                  <ProjectBadge status={status} />
                  <span className="sm:w-20">{t('Revision {revision}', { revision })}</span>
                  <Time value={updatedAt} className="ml-auto shrink-0 text-right sm:w-20" />
                </RowText>
              </RowLink>
            ))}
          </RowList>
        )}
        <ShowMore query={query}>{t('Show older projects')}</ShowMore>
      </PageBody>
    </Page>
  );
}

function NoProjects() {
  const actions = (
    <>
      <ButtonLink to="/projects/new" variant="primary" icon={Plus}>
        {t('Create a project')}
      </ButtonLink>
      <ButtonLink to="/agent">{t('Pair an agent')}</ButtonLink>
    </>
  );
  return (
    <EmptyState icon={Cpu} title={t('No projects yet')} action={actions}>
      {t(
        "A project describes a device in a few lines of MML, from which its firmware is built. Write one, or approve an agent's draft.",
      )}
    </EmptyState>
  );
}
