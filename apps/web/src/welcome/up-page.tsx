import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { client } from '../api/trpc.ts';
import { AuthCard } from '../auth/auth-card.tsx';
import { rich, t } from '../i18n/t.ts';
import { LoadingPage } from '../shell/fallback-pages.tsx';
import { VisibleText } from '../text/visible-text.tsx';
import { SpentLink } from './spent-link.tsx';
import { UpForm } from './up-form.tsx';

/** Where the link of `holdpoint up` leads. */
export function UpPage() {
  // Kept, because the address changes while this page is still on screen.
  const [token] = useState(useLocation({ select: ({ hash }) => hash }));
  const offer = useQuery({
    queryKey: ['machine offer', token],
    queryFn: () => client.welcome.inspectMachine.mutate({ token }),
    staleTime: 'static',
  });

  if (offer.isPending) return <LoadingPage />;
  if (offer.isError) return <SpentLink command="holdpoint up" error={offer.error} />;
  const description = rich(
    'An agent on this computer will work on {repository}. You approve each plan, and then each commit.',
    {
      repository: (
        <strong className="font-medium wrap-anywhere text-ink">
          <VisibleText>{offer.data.repository.name}</VisibleText>
        </strong>
      ),
    },
  );
  return (
    <AuthCard title={t('Put this machine to work')} description={description} isWide>
      <UpForm token={token} offer={offer.data} />
    </AuthCard>
  );
}
