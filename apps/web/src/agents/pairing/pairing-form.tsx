import type { Outputs } from '@holdpoint/client';
import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { UnconfirmedAddress } from '../../account/unconfirmed-address.tsx';
import { trpc } from '../../api/trpc.ts';
import { useAccount } from '../../auth/session.ts';
import { t } from '../../i18n/t.ts';
import { VisibleText } from '../../text/visible-text.tsx';
import { Button } from '../../ui/button.tsx';
import { Fact, Facts } from '../../ui/facts.tsx';
import { Form } from '../../ui/form.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/section.tsx';
import { Time } from '../../ui/time.tsx';
import type { Issued } from '../agent.ts';
import { ScopesField } from '../scopes-field.tsx';

type Props = { pairingToken: string; pairing: Outputs['agent']['inspectPairing']; onEnd: (issued?: Issued) => void };

export function PairingForm({ pairingToken, pairing, onEnd }: Props) {
  const { emailConfirmed } = useAccount();
  const [scopes, setScopes] = useState(pairing.scopes);
  const confirm = useMutation(trpc.agent.confirmPairing.mutationOptions({ onSuccess: (issued) => onEnd(issued) }));
  const canConfirm = emailConfirmed && scopes.length > 0;

  return (
    <Section
      title={t('An agent asks to be paired')}
      description={t('Go on only if you have just asked an AI for this. Anyone can make such a link, under any name.')}
    >
      <Card>
        <Form pending={confirm.isPending} onSubmit={() => canConfirm && confirm.mutate({ pairingToken, scopes })}>
          <Facts>
            <Claim name={t('Name')} value={pairing.agentName} />
            <Claim name={t('Provider')} value={pairing.provider} />
            <Claim name={t('Knows you as')} value={pairing.ownerUsernameHint} />
            <Fact name={t('Asked for')}>{pairing.ownerEmail}</Fact>
            <Fact name={t('Asked from')}>{pairing.source}</Fact>
            <Fact name={t('Link expires')}>
              <Time value={pairing.expiresAt} />
            </Fact>
          </Facts>
          <hr />
          <ScopesField offered={pairing.scopes} value={scopes} onChange={setScopes} />
          <UnconfirmedAddress />
          <ErrorNotice error={confirm.error} />
          <div className="flex justify-end gap-2">
            <Button disabled={confirm.isPending} onClick={() => onEnd()}>
              {t('Do not pair')}
            </Button>
            <Button type="submit" variant="approve" icon={Check} disabled={!canConfirm} pending={confirm.isPending}>
              {t('Pair this agent')}
            </Button>
          </div>
        </Form>
      </Card>
    </Section>
  );
}

function Claim({ name, value }: { name: string; value: string | null }) {
  if (!value) return null;
  return (
    <Fact name={name}>
      <span className="mr-1 font-medium">
        <VisibleText>{value}</VisibleText>
      </span>{' '}
      <span className="text-xs whitespace-nowrap text-muted">{t('its own claim')}</span>
    </Fact>
  );
}
