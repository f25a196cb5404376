import { useMutation } from '@tanstack/react-query';
import { CirclePause, CirclePlay, SquareKanban } from 'lucide-react';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { type Board, may, useCurrentBoard } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { Repository } from './repository.tsx';

export function GeneralTab() {
  const board = useCurrentBoard();
  return (
    <>
      <Name board={board} />
      <Repository board={board} />
      <Pause board={board} />
    </>
  );
}

function Name({ board }: { board: Board }) {
  const [name, setName] = useState(board.name);
  const rename = useMutation(trpc.board.rename.mutationOptions());

  return (
    <Section title={t('Board')}>
      <CardList>
        <CardRow
          lead={<Tile icon={SquareKanban} />}
          title={<VisibleText>{board.name}</VisibleText>}
          detail={t('Board ID {id}', { id: board.id })}
        >
          {may(board, 'manage') && (
            <ActionDialog
              trigger={<Button>{t('Rename')}</Button>}
              title={t('Rename the board')}
              description={t('Its address and its ID stay the same.')}
              confirm={t('Rename')}
              action={rename}
              onConfirm={(then) => rename.mutate({ boardId: board.id, name }, then)}
            >
              <TextField label={t('Name')} required autoComplete="off" value={name} onValueChange={setName} />
            </ActionDialog>
          )}
        </CardRow>
      </CardList>
    </Section>
  );
}

function Pause({ board }: { board: Board }) {
  const isPaused = board.status === 'paused';
  const toggle = useMutation(trpc.board[isPaused ? 'resume' : 'pause'].mutationOptions());

  return (
    <Section
      title={t('noun::Pause')}
      description={t('A paused board hands out no tasks. Those already running go on.')}
    >
      <CardList>
        <CardRow
          lead={isPaused ? <Tile icon={CirclePause} tone="warning" /> : <Tile icon={CirclePlay} tone="success" />}
          title={isPaused ? t('Paused') : t('Active')}
          detail={isPaused ? t('Tasks wait in the queue.') : t('Machines take tasks as they come.')}
        >
          {may(board, 'manage') && (
            <Button pending={toggle.isPending} onClick={() => toggle.mutate({ boardId: board.id })}>
              {isPaused ? t('Resume board') : t('Pause board')}
            </Button>
          )}
        </CardRow>
      </CardList>
      <ErrorNotice error={toggle.error} />
    </Section>
  );
}
