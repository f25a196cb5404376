import { useQuery } from '@tanstack/react-query';
import { buildQuery } from '../builds/build.ts';
import { BuildResult } from '../builds/build-result.tsx';
import { serverText } from '../i18n/server-text.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Section } from '../ui/section.tsx';
import { Spinner } from '../ui/spinner.tsx';
import type { Request } from './request.ts';

const endings: Partial<Record<Request['status'], string>> = {
  rejected: t('You rejected this request. Nothing was changed.'),
  cancelled: t('This request was cancelled when its agent was revoked. Nothing was changed.'),
  expired: t('This request expired before you decided. Nothing was changed.'),
};

export function Outcome({ request }: { request: Request }) {
  const { buildId, note } = request;
  const openBuild = buildId !== null && (
    <ButtonLink to="/builds/$buildId" params={{ buildId }} size="sm">
      {t('Open build')}
    </ButtonLink>
  );

  return (
    <Section title={t('Outcome')} action={openBuild}>
      {buildId === null ? <Result request={request} /> : <LiveBuild buildId={buildId} />}
      {note && (
        <Facts>
          <Fact name={t('Your note')}>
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
      {t('Open project')}
    </ButtonLink>
  );
  if (kind === 'build' && result.buildId && !error)
    return (
      <Notice action={openProject}>
        {t('Revision {revision} was built. That build has since been deleted for age.', { revision })}
      </Notice>
    );

  const done =
    kind === 'draft'
      ? t('The project is created.')
      : kind === 'update'
        ? t('Revision {revision} is saved.', { revision })
        : t('Revision {revision} is validated.', { revision });
  const verdict = valid ? t('Its MML has no errors.') : t('Its MML has errors, shown below.');

  return (
    <Notice tone={error ? 'danger' : valid ? 'success' : 'warning'} action={openProject}>
      {error ? serverText(error.message) : `${done} ${verdict}`}
    </Notice>
  );
}

function LiveBuild({ buildId }: { buildId: number }) {
  const { data: build, error } = useQuery(buildQuery(buildId));
  if (build) return <BuildResult build={build} />;
  return error ? <ErrorNotice error={error} /> : <Spinner />;
}
