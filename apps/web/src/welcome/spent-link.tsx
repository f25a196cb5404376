import { AuthCard } from '../auth/auth-card.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export function SpentLink({ command, error }: { command: string; error: unknown }) {
  const advice = (
    <>
      If you have used it in this browser, you are in. Otherwise run <code className="font-mono">{command}</code> again.
    </>
  );
  return (
    <AuthCard title="This link did not work" description={advice}>
      <ErrorNotice error={error} />
      <ButtonLink to="/">Go to Holdpoint</ButtonLink>
    </AuthCard>
  );
}
