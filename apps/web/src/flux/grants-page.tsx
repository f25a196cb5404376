import type { Outputs } from '@holdpoint/client';
import { useMutation, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { useFields } from '../ui/use-fields.ts';

export function GrantsPage() {
  const { items } = useSuspenseQuery(trpc.flux.listBalances.queryOptions()).data;
  const { data: settings } = useQuery(trpc.ai.getSettings.queryOptions());

  return (
    <Page title={t('Grant Flux')}>
      <PageColumn>
        <Section title={t('Balances')} description={t("Flux pays for AI FORGE, this instance's own AI provider.")}>
          {settings?.forge === null && (
            <Notice tone="warning">
              {t('Flux buys nothing until the operator sets HOLDPOINT_AI_PROVIDER and the variables that go with it.')}
            </Notice>
          )}
          <CardList>
            {items.map((account) => (
              <BalanceRow key={account.personId} account={account} />
            ))}
          </CardList>
        </Section>
      </PageColumn>
    </Page>
  );
}

function BalanceRow({ account }: { account: Outputs['flux']['listBalances']['items'][number] }) {
  const { personId, username, email, balance } = account;
  const { values, field, reset } = useFields({ credits: '', note: '' });
  const grant = useMutation(trpc.flux.grant.mutationOptions({ onSuccess: reset }));
  const credits = Number(values.credits);

  return (
    <CardRow lead={<Avatar name={username} />} title={username} detail={email}>
      <span className="mr-2 tabular-nums">{t('{balance, number} Flux', { balance })}</span>
      <ActionDialog
        trigger={<Button>{t('Grant')}</Button>}
        title={t('Grant Flux to {username}', { username })}
        description={t('They have {balance, number} Flux. A negative number takes credits back.', { balance })}
        confirm={
          credits < 0
            ? t('Take back {credits, number} Flux', { credits: -credits })
            : t('Grant {credits, number} Flux', { credits })
        }
        action={grant}
        onConfirm={(then) => grant.mutate({ personId, credits, note: values.note }, then)}
      >
        <TextField label={t('Credits')} type="number" step={1} required autoComplete="off" {...field('credits')} />
        <TextField
          label={t('Reason')}
          hint={t('Optional. They see it in their ledger.')}
          autoComplete="off"
          {...field('note')}
        />
      </ActionDialog>
    </CardRow>
  );
}
