import type { Outputs } from '@holdpoint/client';
import { useQuery } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';

/** Who pays for a generation, before it starts. */
export function Payer({ settings: { mode, own } }: { settings: Outputs['ai']['getSettings'] }) {
  const { data: flux } = useQuery(trpc.flux.getBalance.queryOptions(undefined, { enabled: mode === 'forge' }));
  if (mode === 'token') return t('With your own provider: {model}', { model: own?.model ?? '' });
  return flux && t('With AI FORGE. You have {balance, number} Flux.', { balance: flux.balance });
}
