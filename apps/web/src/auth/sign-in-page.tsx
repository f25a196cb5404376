import { getRouteApi, Link } from '@tanstack/react-router';
import { signIn } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useFields } from '../ui/use-fields.ts';
import { AuthCard } from './auth-card.tsx';
import { useEnter } from './use-enter.ts';

const route = getRouteApi('/sign-in');

export function SignInPage() {
  const instance = route.useLoaderData();
  const { values, field } = useFields({ email: '', password: '' });
  const enter = useEnter(() => signIn(values), route.useSearch().next);

  const footer =
    instance.signUp === 'open' ? (
      <Link to="/sign-up" className="link">
        {t('Create an account')}
      </Link>
    ) : (
      t('No account yet? Ask an administrator for an invitation.')
    );

  return (
    <AuthCard title={t('noun::Sign in')} description={t('See what waits for your decision.')} footer={footer}>
      <Form pending={enter.isPending} onSubmit={enter.mutate}>
        <TextField label={t('Email')} type="email" autoComplete="username" required autoFocus {...field('email')} />
        <TextField
          label={t('Password')}
          type="password"
          autoComplete="current-password"
          required
          {...field('password')}
        />
        <ErrorNotice error={enter.error} />
        <Button type="submit" variant="primary" size="lg" pending={enter.isPending}>
          {t('Sign in')}
        </Button>
      </Form>
    </AuthCard>
  );
}
