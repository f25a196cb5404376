import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { enterCode } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { useEnter } from './use-enter.ts';

/** The second step of signing in, after a password or a provider. */
export function CodeCard({ next }: { next: string }) {
  const [code, setCode] = useState('');
  const enter = useEnter(() => enterCode(code), next);

  return (
    <AuthCard
      title={t('Enter your code')}
      description={t('The six digits in your authenticator app, or one of your backup codes.')}
      footer={
        <Link to="/sign-in" search={{ next }} className="link">
          {t('Start again')}
        </Link>
      }
    >
      <Form pending={enter.isPending} onSubmit={enter.mutate}>
        <TextField
          label={t('Code')}
          hint={t('Lost both? Whoever runs this server can turn the code off for you.')}
          autoComplete="one-time-code"
          autoCapitalize="none"
          spellCheck={false}
          required
          autoFocus
          value={code}
          onValueChange={setCode}
        />
        <ErrorNotice error={enter.error} />
        <Button type="submit" variant="primary" size="lg" pending={enter.isPending}>
          {t('Sign in')}
        </Button>
      </Form>
    </AuthCard>
  );
}
