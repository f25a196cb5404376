import { useMutation, useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { Hammer } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { buildsQuery } from '../builds/build.ts';
import { BuildBadge } from '../builds/status.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';
import type { Project } from './project.ts';

export function ProjectBuilds({ project }: { project: Project }) {
  const navigate = useNavigate();
  const query = useSuspenseInfiniteQuery(buildsQuery(project.id));
  const builds = query.data.pages.flatMap((page) => page.items);
  const start = useMutation(
    trpc.build.start.mutationOptions({ onSuccess: (params) => navigate({ to: '/builds/$buildId', params }) }),
  );

  const action = (
    <Button icon={Hammer} pending={start.isPending} onClick={() => start.mutate({ projectId: project.id })}>
      Build revision {project.revision}
    </Button>
  );

  return (
    <Section title="Builds" description="A build uses the saved text." action={action}>
      <ErrorNotice error={start.error} />
      <CardList empty="No builds yet. Build this project to get an image that you can flash.">
        {builds.map(({ id, revision, status, createdAt }) => (
          <CardRow
            key={id}
            lead={<Tile icon={Hammer} />}
            title={
              <Link to="/builds/$buildId" params={{ buildId: id }} className="link">
                Build {id}
              </Link>
            }
            detail={
              <>
                Revision {revision} · <Time value={createdAt} />
              </>
            }
          >
            <BuildBadge status={status} />
          </CardRow>
        ))}
      </CardList>
      <ShowMore query={query}>Show older builds</ShowMore>
    </Section>
  );
}
