import { useQuery } from '@tanstack/react-query';
import { errorCode } from '../../api/errors.ts';
import { client } from '../../api/trpc.ts';
import { SignOutButton } from '../../auth/sign-out-button.tsx';
import { t } from '../../i18n/t.ts';
import { LoadingPage } from '../../shell/fallback-pages.tsx';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/section.tsx';
import type { Issued } from '../agent.ts';
import { PairingForm } from './pairing-form.tsx';

type Props = { pairingToken: string; onEnd: (issued?: Issued) => void };

export function Pairing({ pairingToken, onEnd }: Props) {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['pairing', pairingToken],
    // It only reads, but is a mutation so that the token travels in a body and not in an address.
    queryFn: () => client.agent.inspectPairing.mutate({ pairingToken }),
    staleTime: 'static',
  });

  if (data) return <PairingForm pairingToken={pairingToken} pairing={data} onEnd={onEnd} />;
  if (!error) return <LoadingPage />;
  return (
    <Section title={t('This pairing link cannot be used')}>
      <ErrorNotice error={error} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="ghost" onClick={() => onEnd()}>
          {t('Dismiss')}
        </Button>
        {errorCode(error) === 'NOT_FOUND' ? (
          <SignOutButton variant="secondary" size="md" next="/agent">
            {t('Sign in as someone else')}
          </SignOutButton>
        ) : (
          <Button pending={isFetching} onClick={() => refetch()}>
            {t('Try again')}
          </Button>
        )}
      </div>
    </Section>
  );
}
