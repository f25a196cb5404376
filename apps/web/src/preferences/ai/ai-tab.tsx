import { useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from '../../api/trpc.ts';
import { Ledger } from '../../flux/ledger.tsx';
import { ModeChoice } from './mode-choice.tsx';
import { OwnProvider } from './own-provider.tsx';

export function AiTab() {
  const settings = useSuspenseQuery(trpc.ai.getSettings.queryOptions()).data;

  return (
    <>
      <ModeChoice settings={settings} />
      {settings.mode === 'token' && <OwnProvider settings={settings} />}
      {settings.forge && <Ledger />}
    </>
  );
}
