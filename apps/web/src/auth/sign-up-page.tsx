import { client } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { AuthCard } from './auth-card.tsx';
import { NewAccountForm } from './new-account-form.tsx';
import { SignInHint } from './sign-in-hint.tsx';

export function SignUpPage() {
  return (
    <AuthCard title={t('Create an account')} description={t('Anyone may join this Holdpoint.')} footer={<SignInHint />}>
      <NewAccountForm create={(account) => client.account.signUp.mutate(account)} />
    </AuthCard>
  );
}
