import { getRouteApi } from '@tanstack/react-router';
import { client } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { SignOutButton } from './sign-out-button.tsx';
import { useEnter } from './use-enter.ts';

const route = getRouteApi('/terms');

export function TermsPage() {
  const { version, text } = route.useLoaderData().terms;
  const accept = useEnter(() => client.account.acceptTerms.mutate({ version }), route.useSearch().next);

  return (
    <AuthCard title={t('Terms of use')} description={t('Read and accept these to go on.')} footer={<SignOutButton />}>
      <Form pending={accept.isPending} onSubmit={accept.mutate}>
        <div className="rounded-lg border bg-wash p-4">
          <Markdown source={{ id: `terms ${version}`, content: text }} />
        </div>
        <ErrorNotice error={accept.error} />
        <Button type="submit" variant="primary" size="lg" pending={accept.isPending}>
          {t('Accept and continue')}
        </Button>
      </Form>
    </AuthCard>
  );
}
