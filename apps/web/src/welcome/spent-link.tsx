import { AuthCard } from '../auth/auth-card.tsx';
import { rich, t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export function SpentLink({ command, error }: { command: string; error: unknown }) {
  const advice = rich('If you have used it in this browser, you are in. Otherwise run {command} again.', {
    command: <code className="font-mono">{command}</code>,
  });
  return (
    <AuthCard title={t('This link did not work')} description={advice}>
      <ErrorNotice error={error} />
      <ButtonLink to="/">{t('Go to Holdpoint')}</ButtonLink>
    </AuthCard>
  );
}
