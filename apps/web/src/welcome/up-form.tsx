import { useMutation } from '@tanstack/react-query';
import { getRouteApi, useNavigate } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import { signIn } from '../api/auth.ts';
import { queryClient } from '../api/query-client.ts';
import { client } from '../api/trpc.ts';
import { NewPasswordField } from '../auth/new-password-field.tsx';
import { SignOutButton } from '../auth/sign-out-button.tsx';
import { rich, t } from '../i18n/t.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useFields } from '../ui/use-fields.ts';
import { MachineFacts, type Offer } from './machine-facts.tsx';

const route = getRouteApi('/up');

/** One button for the steps that are otherwise on five pages. Each is the same call as there, in the person's session. */
export function UpForm({ token, offer }: { token: string; offer: Offer }) {
  const navigate = useNavigate();
  const { instance, account } = route.useLoaderData();
  const { version, text } = instance.terms;
  const setupToken = instance.needsSetup ? offer.setupToken : null;
  const showsTerms = account ? !account.termsAccepted : setupToken !== null;
  const { values, field } = useFields({ email: '', username: '', password: '' });
  const [agrees, setAgrees] = useState(false);

  // If a later step fails, trying again must not try to create the account twice.
  const isCreated = useRef(false);
  const start = useMutation({
    meta: { changesData: false },
    async mutationFn() {
      if (setupToken && !isCreated.current) await client.invitation.accept.mutate({ token: setupToken, ...values });
      isCreated.current = true;
      if (!account) await signIn(values);
      if (showsTerms) await client.account.acceptTerms.mutate({ version });
      // Someone who has just signed in may have terms to read first. A reload shows them.
      else if (!(await client.account.get.query()).termsAccepted) return location.reload();

      const { boardId, ...machine } = await client.welcome.registerMachine.mutate({ token });
      await client.worker.approve.mutate({ ...machine, kinds: ['reply', 'develop', 'deploy'] });
      queryClient.removeQueries({ type: 'inactive' });
      await navigate({ to: '/boards/$boardId/new', params: { boardId }, replace: true });
    },
  });

  return (
    <Form pending={start.isPending} onSubmit={start.mutate} className="grid! gap-x-8 gap-y-5 md:grid-cols-2">
      <div className="min-w-0">
        <MachineFacts offer={offer} />
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        {account ? (
          <p>
            {rich('You are signed in as {name}.', {
              name: <strong className="font-medium">{account.username}</strong>,
            })}{' '}
            <SignOutButton />
          </p>
        ) : (
          <TextField label={t('Email')} type="email" autoComplete="username" required autoFocus {...field('email')} />
        )}
        {setupToken && (
          <>
            <TextField
              label={t('User name')}
              autoComplete="nickname"
              autoCapitalize="none"
              required
              {...field('username')}
            />
            <NewPasswordField label={t('Password')} {...field('password')} />
          </>
        )}
        {!account && !setupToken && (
          <TextField
            label={t('Password')}
            type="password"
            autoComplete="current-password"
            required
            {...field('password')}
          />
        )}
      </div>
      {showsTerms && (
        <section aria-label={t('Terms of use')} className="space-y-3 border-t pt-5 md:col-span-2">
          <div className="text-muted">
            <Markdown source={{ id: `terms ${version}`, content: text }} />
          </div>
          <Checkbox required checked={agrees} onCheckedChange={setAgrees}>
            {t('I accept these terms')}
          </Checkbox>
        </section>
      )}
      <div className="flex flex-col gap-4 md:col-span-2">
        <ErrorNotice error={start.error} />
        <Button type="submit" variant="primary" size="lg" pending={start.isPending}>
          {account
            ? t('Approve machine')
            : setupToken
              ? t('Create account and approve machine')
              : t('Sign in and approve machine')}
        </Button>
      </div>
    </Form>
  );
}
