import { Wallet } from 'lucide-react';
import { dollars } from '../costs/dollars.ts';
import { t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Board } from './board.ts';

export function CapNotice({ board: { id, budget } }: { board: Board }) {
  if (!budget.isReached || budget.capUsd === null) return null;
  const action = (
    <ButtonLink size="sm" to="/boards/$boardId/cost" params={{ boardId: id }}>
      {t('See the cost')}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" icon={Wallet} action={action}>
      {t(
        'This board has reached its monthly cap of {cap}. Replies and development wait until an owner raises it or the next month begins. Deploys go on.',
        { cap: dollars(budget.capUsd) },
      )}
    </Notice>
  );
}
