import { useMutation } from '@tanstack/react-query';
import { getRouteApi, Link } from '@tanstack/react-router';
import { signIn } from '../api/auth.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useFields } from '../ui/use-fields.ts';
import { AuthCard } from './auth-card.tsx';
import { CodeCard } from './code-card.tsx';
import { heldDestination } from './held-token.ts';
import { ProviderButtons } from './provider-buttons.tsx';
import { useEnter } from './use-enter.ts';

const route = getRouteApi('/sign-in');

export function SignInPage() {
  const instance = route.useLoaderData();
  const { step, error, ...search } = route.useSearch();
  const next = search.next ?? (((step || error) && heldDestination.read()) || '/');
  const navigate = route.useNavigate();
  const { values, field } = useFields({ email: '', password: '' });

  const enter = useEnter(async () => {}, next);
  const check = useMutation({
    meta: { changesData: false },
    async mutationFn() {
      const { twoFactorRedirect } = await signIn(values);
      await (twoFactorRedirect ? navigate({ search: { next, step: 'code' } }) : enter.mutateAsync());
    },
  });
  if (step === 'code') return <CodeCard next={next} />;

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
      <Form pending={check.isPending} onSubmit={check.mutate}>
        <TextField label={t('Email')} type="email" autoComplete="username" required autoFocus {...field('email')} />
        <TextField
          label={t('Password')}
          type="password"
          autoComplete="current-password"
          required
          {...field('password')}
        />
        <ErrorNotice error={check.error} />
        <Button type="submit" variant="primary" size="lg" pending={check.isPending}>
          {t('Sign in')}
        </Button>
        <Link to="/reset-password" className="link self-center">
          {t('Forgot your password?')}
        </Link>
      </Form>
      <ProviderButtons providers={instance.providers} next={next} failure={error} />
    </AuthCard>
  );
}
