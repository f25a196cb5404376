import { useSuspenseQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { Page, PageColumn } from '../ui/page.tsx';
import { projectQuery } from './project.ts';
import { ProjectBuilds } from './project-builds.tsx';
import { ProjectEditor } from './project-editor.tsx';
import { ProjectBadge } from './status.tsx';

export function ProjectPage() {
  const { projectId } = useParams({ from: '/app/projects/$projectId' });
  const project = useSuspenseQuery(projectQuery(projectId)).data;

  const parent = (
    <Link to="/projects" activeOptions={{ exact: true }}>
      Projects
    </Link>
  );

  return (
    <Page title={project.title} parent={parent} badge={<ProjectBadge status={project.status} />}>
      <PageColumn>
        <ProjectEditor project={project} />
        <ProjectBuilds project={project} />
      </PageColumn>
    </Page>
  );
}
