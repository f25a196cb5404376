import { useQuery } from '@tanstack/react-query';
import { buildQuery } from '../builds/build.ts';
import { BuildResult } from '../builds/build-result.tsx';
import { VisibleText } from '../text/visible-text.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Section } from '../ui/section.tsx';
import { Spinner } from '../ui/spinner.tsx';
import type { Request } from './request.ts';

const endings: Partial<Record<Request['status'], string>> = {
  rejected: 'You rejected this request. Nothing was changed.',
  cancelled: 'This request was cancelled when its agent was revoked. Nothing was changed.',
  expired: 'This request expired before you decided. Nothing was changed.',
};

export function Outcome({ request }: { request: Request }) {
  const { buildId, note } = request;
  const openBuild = buildId !== null && (
    <ButtonLink to="/builds/$buildId" params={{ buildId }} size="sm">
      Open build
    </ButtonLink>
  );

  return (
    <Section title="Outcome" action={openBuild}>
      {buildId === null ? <Result request={request} /> : <LiveBuild buildId={buildId} />}
      {note && (
        <Facts>
          <Fact name="Your note">
            <span className="whitespace-pre-wrap">
              <VisibleText>{note}</VisibleText>
            </span>
          </Fact>
        </Facts>
      )}
    </Section>
  );
}

function Result({ request: { kind, status, result } }: { request: Request }) {
  if (!result) return <Notice>{endings[status]}</Notice>;
  const { projectId, revision, valid, error } = result;

  const openProject = (
    <ButtonLink to="/projects/$projectId" params={{ projectId }} size="sm">
      Open project
    </ButtonLink>
  );
  const done =
    kind === 'draft'
      ? 'The project is created'
      : `Revision ${revision} is ${kind === 'update' ? 'saved' : 'validated'}`;

  return (
    <Notice tone={error ? 'danger' : valid ? 'success' : 'warning'} action={openProject}>
      {error ? error.message : `${done}. Its MML has ${valid ? 'no errors' : 'errors, shown below'}.`}
    </Notice>
  );
}

function LiveBuild({ buildId }: { buildId: number }) {
  const { data: build, error } = useQuery(buildQuery(buildId));
  if (build) return <BuildResult build={build} />;
  return error ? <ErrorNotice error={error} /> : <Spinner />;
}
