import { useMutation } from '@tanstack/react-query';
import { useInstance } from '../api/instance.ts';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';

/** The way to confirm one's address. Renders nothing once it is confirmed. */
export function UnconfirmedAddress() {
  const { email, emailConfirmed } = useAccount();
  const { sendsMail } = useInstance();
  const send = useMutation(trpc.account.sendConfirmation.mutationOptions());
  if (emailConfirmed) return null;

  const action = sendsMail && (
    <Button size="sm" pending={send.isPending} onClick={() => send.mutate()}>
      {send.isSuccess ? t('Send another') : t('Send me a link')}
    </Button>
  );

  return (
    <>
      <Notice tone="warning" action={action}>
        {t('Your address is not confirmed, so no agent can be paired with it.')}{' '}
        {!sendsMail &&
          t('Ask an administrator for an invitation link to {email}, and open it while signed in.', { email })}
        {send.isSuccess && t('A link is on its way to {email}. Open it in this browser.', { email })}
      </Notice>
      <ErrorNotice error={send.error} />
    </>
  );
}
