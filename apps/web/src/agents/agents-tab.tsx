import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useInstance } from '../api/instance.ts';
import { heldPairing } from '../auth/held-token.ts';
import { t } from '../i18n/t.ts';
import { PageColumn } from '../ui/page.tsx';
import { CardList, Section } from '../ui/section.tsx';
import { agentsQuery, type Issued } from './agent.ts';
import { CreateAgent } from './agent-dialogs.tsx';
import { AgentRow } from './agent-row.tsx';
import { HowToStart } from './how-to-start.tsx';
import { NewToken } from './new-token.tsx';
import { Pairing } from './pairing/pairing.tsx';

export function AgentsTab() {
  const { items } = useSuspenseQuery(agentsQuery).data;
  const { activeAgents } = useInstance().agentLimits;
  const [pairingToken, setPairingToken] = useState(heldPairing.read);
  const [issued, setIssued] = useState<Issued>();
  // A token is of no use once its agent is revoked.
  const holder = items.find(({ id }) => id === issued?.agentId);

  function endPairing(paired?: Issued) {
    heldPairing.drop();
    setPairingToken(null);
    if (paired) setIssued(paired);
  }

  return (
    <PageColumn>
      {issued && holder && (
        <NewToken key={issued.token} name={holder.name} token={issued.token} onDone={() => setIssued(undefined)} />
      )}
      {pairingToken && <Pairing pairingToken={pairingToken} onEnd={endPairing} />}
      <Section
        title={t('Your agents')}
        description={t('An agent reads, and asks for all else. You may have {activeAgents} at a time.', {
          activeAgents,
        })}
        action={<CreateAgent onToken={setIssued} />}
      >
        <CardList empty={t('No agents yet. Let an AI ask to be paired, or create an agent yourself.')}>
          {items.map((agent) => (
            <AgentRow key={agent.id} agent={agent} onToken={setIssued} />
          ))}
        </CardList>
      </Section>
      <HowToStart />
    </PageColumn>
  );
}
