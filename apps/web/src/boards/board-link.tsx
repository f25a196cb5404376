import { Link } from '@tanstack/react-router';
import { VisibleText } from '../text/visible-text.tsx';
import type { Board } from './board.ts';

export function BoardLink({ board }: { board: Board }) {
  return (
    <Link to="/boards/$boardId" params={{ boardId: board.id }} activeOptions={{ exact: true }}>
      <VisibleText>{board.name}</VisibleText>
    </Link>
  );
}
