import type { Outputs } from '@holdpoint/client';
import { useSuspenseInfiniteQuery, useSuspenseQuery } from '@tanstack/react-query';
import { Coins, Sparkles } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { locale } from '../i18n/language.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Time } from '../ui/time.tsx';
import { ledgerQuery } from './ledger-query.ts';

type Entry = Outputs['flux']['listEntries']['items'][number];

const signed = new Intl.NumberFormat(locale, { signDisplay: 'always' });

/** The person's balance, and all that made it. */
export function Ledger() {
  const { isAdmin } = useAccount();
  const { balance, reserved } = useSuspenseQuery(trpc.flux.getBalance.queryOptions()).data;
  const entries = useSuspenseInfiniteQuery(ledgerQuery);

  return (
    <Section
      title={t('Balance: {balance, number} Flux', { balance })}
      description={
        reserved > 0
          ? t('Generations under way hold {reserved, number} of it.', { reserved })
          : t('A failed or cancelled generation costs nothing.')
      }
      action={isAdmin && <ButtonLink to="/flux">{t('Grant Flux')}</ButtonLink>}
    >
      <CardList empty={t('No Flux yet. An administrator grants it.')}>
        {entries.data.pages.flatMap(({ items }) => items.map((entry) => <EntryRow key={entry.id} entry={entry} />))}
      </CardList>
      <ShowMore query={entries}>{t('Show earlier entries')}</ShowMore>
    </Section>
  );
}

function EntryRow({ entry }: { entry: Entry }) {
  const { kind, credits, balance, note, at } = entry;

  return (
    <CardRow
      lead={<Tile icon={kind === 'grant' ? Coins : Sparkles} />}
      title={titleOf(entry)}
      detail={
        <>
          <Time value={at} /> {note && <VisibleText>{`· ${note}`}</VisibleText>}
        </>
      }
    >
      <div className="text-right tabular-nums">
        <div className="font-medium">{signed.format(credits)}</div>
        <div className="text-xs text-muted">{t('{balance, number} left', { balance })}</div>
      </div>
    </CardRow>
  );
}

function titleOf({ kind, credits, isEstimate, ...entry }: Entry): string {
  const [name, tokens] = [entry.grantedBy ?? '', entry.tokens ?? 0];
  if (kind === 'grant') return credits > 0 ? t('Granted by {name}', { name }) : t('Taken back by {name}', { name });
  return isEstimate
    ? t('Generation, about {tokens, number} tokens', { tokens })
    : t('Generation, {tokens, plural, one {# token} other {# tokens}}', { tokens });
}
