import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { Page } from '../ui/page.tsx';
import { projectQuery } from './project.ts';
import { ProjectActions } from './project-actions.tsx';
import { ProjectBuilds } from './project-builds.tsx';
import { ProjectsLink } from './projects-link.tsx';
import { Revisions } from './revisions.tsx';
import { ProjectBadge } from './status.tsx';
import { useEdit } from './use-edit.ts';
import { Workbench } from './workbench.tsx';

export function ProjectPage() {
  const { projectId } = useParams({ from: '/app/projects/$projectId' });
  const project = useSuspenseQuery(projectQuery(projectId)).data;
  const editing = useEdit(`project:${projectId}:mml`, project);
  const onEdit = (rawMml: string) => editing.change({ rawMml });

  return (
    <Page title={project.title} parent={<ProjectsLink />} badge={<ProjectBadge status={project.status} />}>
      <Workbench
        rawMml={editing.edit.rawMml}
        onEdit={onEdit}
        footer={<ProjectActions project={project} editing={editing} />}
        builds={<ProjectBuilds projectId={projectId} revision={project.revision} />}
        revisions={<Revisions projectId={projectId} inEditor={editing.edit.rawMml} onRestore={onEdit} />}
      />
    </Page>
  );
}
