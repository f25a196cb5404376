import { useMutation } from '@tanstack/react-query';
import { getRouteApi, Link, useLocation } from '@tanstack/react-router';
import { Terminal } from 'lucide-react';
import { useState } from 'react';
import { resetPassword } from '../api/auth.ts';
import { trpc } from '../api/trpc.ts';
import { rich, t } from '../i18n/t.ts';
import { Button, ButtonAnchor } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { NewPasswordField } from './new-password-field.tsx';

const route = getRouteApi('/reset-password');

export function ResetPage() {
  const { sendsMail } = route.useLoaderData();
  const token = useLocation({ select: ({ hash }) => hash });
  if (token) return <ChoosePassword key={token} token={token} />;

  return (
    <AuthCard
      title={t('Reset your password')}
      description={t('You need a link, which works once and for an hour.')}
      footer={
        <Link to="/sign-in" className="link">
          {t('Back to signing in')}
        </Link>
      }
    >
      {sendsMail ? (
        <AskForLink />
      ) : (
        <Notice icon={Terminal}>
          {rich('This Holdpoint sends no mail. Ask whoever runs it to make you one with {command}.', {
            command: <code className="font-mono font-medium">holdpoint user reset-password</code>,
          })}
        </Notice>
      )}
    </AuthCard>
  );
}

function AskForLink() {
  const [email, setEmail] = useState('');
  const ask = useMutation(trpc.account.requestReset.mutationOptions({ meta: { changesData: false } }));

  return (
    <Form pending={ask.isPending} onSubmit={() => ask.mutate({ email })}>
      <TextField
        label={t('Email')}
        type="email"
        autoComplete="username"
        required
        autoFocus
        value={email}
        onValueChange={setEmail}
      />
      <ErrorNotice error={ask.error} />
      {ask.isSuccess && (
        <Notice tone="success">
          {t(
            'If {email} is the confirmed address of an account, a link is on its way. At most three are sent an hour.',
            {
              email: ask.variables.email,
            },
          )}
        </Notice>
      )}
      <Button type="submit" variant="primary" size="lg" pending={ask.isPending}>
        {t('Send me a link')}
      </Button>
    </Form>
  );
}

function ChoosePassword({ token }: { token: string }) {
  const [password, setPassword] = useState('');
  const reset = useMutation({ mutationFn: () => resetPassword(token, password), meta: { changesData: false } });

  if (reset.isSuccess) {
    return (
      <AuthCard title={t('Your password is changed')} description={t('You are signed out everywhere.')}>
        <ButtonAnchor href="/sign-in" variant="primary" size="lg" className="w-full" ref={(link) => link?.focus()}>
          {t('Sign in')}
        </ButtonAnchor>
      </AuthCard>
    );
  }
  return (
    <AuthCard
      title={t('Choose a new password')}
      description={t('This signs you out everywhere.')}
      footer={
        <Link to="/reset-password" className="link">
          {t('Ask for a new link')}
        </Link>
      }
    >
      <Form pending={reset.isPending} onSubmit={reset.mutate}>
        <NewPasswordField label={t('New password')} autoFocus value={password} onValueChange={setPassword} />
        <ErrorNotice error={reset.error} />
        <Button type="submit" variant="primary" size="lg" pending={reset.isPending}>
          {t('Change password')}
        </Button>
      </Form>
    </AuthCard>
  );
}
