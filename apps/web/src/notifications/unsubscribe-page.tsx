import { useMutation } from '@tanstack/react-query';
import { Link, useSearch } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { AuthCard } from '../auth/auth-card.tsx';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';

/** It asks first, because mail scanners open every link. */
export function UnsubscribePage() {
  const { token } = useSearch({ from: '/unsubscribe' });
  const unsubscribe = useMutation(trpc.notification.unsubscribe.mutationOptions());

  return (
    <AuthCard
      title={t('Unsubscribe')}
      description={t('Stops all notifications by mail. What waits for you stays in your inbox.')}
      footer={
        <Link to="/settings/notifications" className="underline">
          {t('Choose what you are mailed')}
        </Link>
      }
    >
      <ErrorNotice error={unsubscribe.error} />
      {unsubscribe.isSuccess ? (
        <Notice tone="success">{t('You are unsubscribed.')}</Notice>
      ) : (
        <Button
          variant="primary"
          size="lg"
          className="w-full"
          pending={unsubscribe.isPending}
          onClick={() => unsubscribe.mutate({ token })}
        >
          {t('Unsubscribe')}
        </Button>
      )}
    </AuthCard>
  );
}
