import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { MmlDiagnostics } from '../mml/mml-text.tsx';
import { ProjectLink } from '../projects/project-link.tsx';
import { count } from '../text/count.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Meter } from '../ui/meter.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { Card, Section } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';
import { type Build, buildQuery } from './build.ts';
import { BuildResult } from './build-result.tsx';
import { BuildBadge } from './status.tsx';

type Report = NonNullable<Build['report']>;

export function BuildPage() {
  const { buildId } = useParams({ from: '/app/builds/$buildId' });
  const build = useSuspenseQuery(buildQuery(buildId)).data;
  const { projectId, projectTitle, revision, requestId, report, log } = build;

  return (
    <Page
      title={`Build ${buildId}`}
      parent={<ProjectLink id={projectId} title={projectTitle} />}
      badge={<BuildBadge status={build.status} />}
    >
      <PageColumn>
        <div className="space-y-3">
          <BuildResult build={build} />
          {report && report.diagnostics.length > 0 && <Diagnostics build={build} report={report} />}
        </div>
        {report?.image && <Image image={report.image} report={report} />}
        <Section title="Details">
          <Facts>
            <Fact name="Revision">{revision}</Fact>
            {report?.board && <Fact name="Board">{report.board}</Fact>}
            {report?.toolchain && <Fact name="Toolchain">{report.toolchain}</Fact>}
            <Fact name="Queued">
              <Time value={build.createdAt} />
              {requestId !== null && (
                <>
                  , at{' '}
                  <Link to="/requests/$requestId" params={{ requestId }} className="link">
                    an agent's request
                  </Link>
                </>
              )}
            </Fact>
          </Facts>
        </Section>
        {log && (
          <Section title="Log">
            <pre className="rounded-lg border bg-wash p-3 font-mono text-xs/5 whitespace-pre-wrap wrap-anywhere">
              <VisibleText>{log}</VisibleText>
            </pre>
          </Section>
        )}
      </PageColumn>
    </Page>
  );
}

function Diagnostics({ build: { projectId, revision }, report }: { build: Build; report: Report }) {
  const { data, error } = useQuery(trpc.project.getRevision.queryOptions({ projectId, revision }));
  return data ? <MmlDiagnostics mml={data.rawMml} diagnostics={report.diagnostics} /> : <ErrorNotice error={error} />;
}

function Image({ image, report }: { image: NonNullable<Report['image']>; report: Report }) {
  return (
    <Section title="Image" description={`${image.name}, ${count(image.size, 'byte')}`}>
      <Card>
        <div className="space-y-4">
          <div className="grid gap-4 empty:hidden sm:grid-cols-2">
            <Memory label="Flash" room={report.flash} />
            <Memory label="RAM" room={report.ram} />
          </div>
          <CopyField label="SHA-256" value={image.sha256} />
          {report.flashCommand && <CopyField label="Flash command" rows={3} value={report.flashCommand} />}
        </div>
      </Card>
    </Section>
  );
}

function Memory({ label, room }: { label: string; room: Report['flash'] }) {
  if (!room) return null;
  return (
    <Meter label={label} value={room.used} max={room.total}>
      {`${room.used.toLocaleString('en')} of ${count(room.total, 'byte')}`}
    </Meter>
  );
}
