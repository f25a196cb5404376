import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { type Board, may } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { Meter } from '../ui/meter.tsx';
import { Notice } from '../ui/notice.tsx';
import { Card, Section } from '../ui/section.tsx';
import { dollars } from './dollars.ts';
import { readAmount } from './read-amount.ts';

export function MonthlyCap({ board }: { board: Board }) {
  const { spentUsd, capUsd, isReached } = board.budget;
  return (
    <Section
      title={t('Monthly cap')}
      description={t('Once it is reached, replies and development wait. A deploy never does.')}
      action={may(board, 'manage') && <SetCap board={board} />}
    >
      <Card>
        {capUsd === null ? (
          <p className="text-muted">{t('This board has no cap.')}</p>
        ) : (
          <Meter label={t('Reported this month')} value={Math.min(spentUsd, capUsd)} max={capUsd}>
            {t('{spent} of {cap}', { spent: dollars(spentUsd), cap: dollars(capUsd) })}
          </Meter>
        )}
      </Card>
      {isReached && (
        <Notice tone="warning">{t('The cap is reached. Work goes on when an owner raises it, or next month.')}</Notice>
      )}
    </Section>
  );
}

function SetCap({ board }: { board: Board }) {
  const [text, setText] = useState(board.budget.capUsd?.toString() ?? '');
  const save = useMutation(trpc.board.setMonthlyCap.mutationOptions());
  const [error, setError] = useState<Error | null>(null);

  function confirm(then: { onSuccess: () => void }) {
    const capUsd = readAmount(text);
    const isValid = capUsd === null ? text.trim() === '' : capUsd > 0 && capUsd <= 1_000_000;
    setError(isValid ? null : new Error(t('Dollars a month: enter an amount from 0.01 to 1,000,000, such as 250.')));
    if (isValid) save.mutate({ boardId: board.id, capUsd }, then);
  }

  return (
    <ActionDialog
      trigger={<Button>{board.budget.capUsd === null ? t('Set a cap') : t('Change the cap')}</Button>}
      title={t('Monthly cap')}
      description={t(
        'Only costs that machines report count. Tasks that are running finish, so a month can end above the cap.',
      )}
      confirm={t('Save')}
      action={{ ...save, error: error ?? save.error }}
      onConfirm={confirm}
    >
      <TextField
        label={t('Dollars a month')}
        hint={t('Leave it empty for no cap.')}
        inputMode="decimal"
        autoComplete="off"
        value={text}
        onValueChange={setText}
      />
    </ActionDialog>
  );
}
