import { useRef } from 'react';
import { signIn } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useFields } from '../ui/use-fields.ts';
import { NewPasswordField } from './new-password-field.tsx';
import { useEnter } from './use-enter.ts';

type Props = {
  /** The address that an invitation fixes. */
  email?: string | null;
  create: (account: { email: string; username: string; password: string }) => Promise<unknown>;
};

export function NewAccountForm({ email, create }: Props) {
  const { values, field } = useFields({ email: email ?? '', username: '', password: '' });

  // If only the sign-in fails, trying again must not try to create the account twice.
  const isCreated = useRef(false);
  const enter = useEnter(async () => {
    if (!isCreated.current) await create(values);
    isCreated.current = true;
    await signIn(values);
  });

  return (
    <Form pending={enter.isPending} onSubmit={enter.mutate}>
      <TextField
        label={t('Email')}
        type="email"
        autoComplete="username"
        required
        readOnly={Boolean(email)}
        autoFocus={!email}
        {...field('email')}
      />
      <TextField
        label={t('User name')}
        hint={t('Shown on your posts and approvals.')}
        autoComplete="nickname"
        autoCapitalize="none"
        required
        autoFocus={Boolean(email)}
        {...field('username')}
      />
      <NewPasswordField label={t('Password')} {...field('password')} />
      <ErrorNotice error={enter.error} />
      <Button type="submit" variant="primary" size="lg" pending={enter.isPending}>
        {t('Create account')}
      </Button>
    </Form>
  );
}
