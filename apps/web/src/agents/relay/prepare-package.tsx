import { revealHidden } from '@holdpoint/domain/reveal-hidden';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { Package } from 'lucide-react';
import { useState } from 'react';
import { client } from '../../api/trpc.ts';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { CardList, Section } from '../../ui/section.tsx';
import { Select } from '../../ui/select.tsx';
import { agentsQuery } from '../agent.ts';
import { CreateAgent } from '../agent-dialogs.tsx';

export function PreparePackage() {
  const { items } = useSuspenseQuery(agentsQuery).data;
  const [chosenId, setChosenId] = useState('');
  const agent =
    items.find(({ id }) => String(id) === chosenId) ?? items.findLast(({ hasToken }) => !hasToken) ?? items[0];
  const options = Object.fromEntries(items.map(({ id, name }) => [id, { label: revealHidden(name) }]));
  const prepare = useMutation({
    mutationFn: (agentId: number) => client.relay.preparePackage.query({ agentId }),
    meta: { changesData: false },
  });

  return (
    <Section
      title={t('1. Brief the chat')}
      description={t('Paste the package into a new chat.')}
      action={<CreateAgent />}
    >
      {agent ? (
        <div className="grid grid-cols-[minmax(0,16rem)_max-content] gap-2">
          <Select aria-label={t('Agent')} options={options} value={String(agent.id)} onValueChange={setChosenId} />
          <Button variant="primary" icon={Package} pending={prepare.isPending} onClick={() => prepare.mutate(agent.id)}>
            {t('Prepare AI package')}
          </Button>
        </div>
      ) : (
        <CardList
          empty={t('The chat acts as one of your agents, and you have none yet. Create one; it needs no token.')}
        />
      )}
      <p className="text-xs text-muted">
        {t(
          "It holds the rules, the MML guide and what the agent's scopes let it read, and no secret. Never paste a token into a chat.",
        )}
      </p>
      <ErrorNotice error={prepare.error} />
      {prepare.data && prepare.variables === agent?.id && (
        <CopyField label={t('AI package')} rows={8} value={prepare.data.text} />
      )}
    </Section>
  );
}
