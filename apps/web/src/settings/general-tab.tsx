import { useMutation } from '@tanstack/react-query';
import { CirclePause, CirclePlay, SquareKanban } from 'lucide-react';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { type Board, may, useCurrentBoard } from '../boards/board.ts';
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
    <Section title="Board">
      <CardList>
        <CardRow
          lead={<Tile icon={SquareKanban} />}
          title={<VisibleText>{board.name}</VisibleText>}
          detail={`Board ID ${board.id}`}
        >
          {may(board, 'manage') && (
            <ActionDialog
              trigger={<Button>Rename</Button>}
              title="Rename the board"
              description="Its address and its ID stay the same."
              confirm="Rename"
              action={rename}
              onConfirm={(then) => rename.mutate({ boardId: board.id, name }, then)}
            >
              <TextField label="Name" required autoComplete="off" value={name} onValueChange={setName} />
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
    <Section title="Pause" description="A paused board hands out no tasks. Those already running go on.">
      <CardList>
        <CardRow
          lead={isPaused ? <Tile icon={CirclePause} tone="warning" /> : <Tile icon={CirclePlay} tone="success" />}
          title={isPaused ? 'Paused' : 'Active'}
          detail={isPaused ? 'Tasks wait in the queue.' : 'Machines take tasks as they come.'}
        >
          {may(board, 'manage') && (
            <Button pending={toggle.isPending} onClick={() => toggle.mutate({ boardId: board.id })}>
              {isPaused ? 'Resume board' : 'Pause board'}
            </Button>
          )}
        </CardRow>
      </CardList>
      <ErrorNotice error={toggle.error} />
    </Section>
  );
}
