import type { Outputs } from '@holdpoint/client';
import { client } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { heldInvitation, heldPairing } from './held-token.ts';
import { SignOutButton } from './sign-out-button.tsx';
import { useEnter } from './use-enter.ts';

/** For someone who opens an invitation to the address that they are signed in with. */
export function ConfirmAddressCard({ token, account }: { token: string; account: Outputs['account']['get'] }) {
  const confirm = useEnter(
    () => client.account.confirmAddress.mutate({ token }).then(heldInvitation.drop),
    heldPairing.read() ? '/agent' : '/account',
  );

  return (
    <AuthCard
      title={t('Confirm your address')}
      description={t('This link shows that {email} is yours. You keep your account, {username}, and its password.', {
        email: account.email,
        username: account.username,
      })}
      footer={<SignOutButton />}
    >
      <Form pending={confirm.isPending} onSubmit={confirm.mutate}>
        <ErrorNotice error={confirm.error} />
        {account.termsAccepted ? (
          <Button type="submit" variant="primary" size="lg" pending={confirm.isPending}>
            {t('Confirm address')}
          </Button>
        ) : (
          <ButtonLink
            to="/terms"
            search={{ next: '/invite' }}
            variant="primary"
            size="lg"
            onClick={() => heldInvitation.hold(token)}
          >
            {t('Read the terms first')}
          </ButtonLink>
        )}
      </Form>
    </AuthCard>
  );
}
