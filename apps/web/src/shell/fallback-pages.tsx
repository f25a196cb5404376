import { useQueryErrorResetBoundary } from '@tanstack/react-query';
import { type ErrorComponentProps, useRouter } from '@tanstack/react-router';
import { CloudAlert, Lock, SearchX } from 'lucide-react';
import { errorCode, explainError } from '../api/errors.ts';
import { t } from '../i18n/t.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { TabTitle } from '../ui/page.tsx';
import { Spinner } from '../ui/spinner.tsx';

const toInbox = <ButtonLink to="/">{t('Go to the inbox')}</ButtonLink>;

export function LoadingPage() {
  return (
    <div role="status" aria-label={t('Loading')} className="m-auto p-10 text-muted">
      <Spinner />
    </div>
  );
}

export function NotFoundPage() {
  return (
    <EmptyState icon={SearchX} title={t('Page not found')} action={toInbox}>
      <TabTitle>{t('Not found')}</TabTitle>
      {t(
        "The address may be mistyped, or it leads to someone else's project or to a board that you are not a member of.",
      )}
    </EmptyState>
  );
}

export function ErrorPage({ error }: ErrorComponentProps) {
  const router = useRouter();
  const failedQueries = useQueryErrorResetBoundary();

  function retry() {
    failedQueries.reset();
    void router.invalidate();
  }

  if (errorCode(error) === 'NOT_FOUND') return <NotFoundPage />;
  if (errorCode(error) === 'FORBIDDEN') {
    return (
      <EmptyState icon={Lock} title={t('You cannot open this page')} action={toInbox}>
        {explainError(error)}
      </EmptyState>
    );
  }

  // Only a reload helps when the app itself is at fault, as when an upgrade has replaced its scripts.
  const actions = (
    <>
      <Button onClick={retry}>{t('Try again')}</Button>
      <Button onClick={() => location.reload()}>{t('Reload')}</Button>
    </>
  );
  return (
    <EmptyState icon={CloudAlert} title={t('This page could not be loaded')} action={actions}>
      {explainError(error)}
    </EmptyState>
  );
}
