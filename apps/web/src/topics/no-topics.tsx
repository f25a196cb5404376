import { MessagesSquare, SearchX } from 'lucide-react';
import { type Board, may } from '../boards/board.ts';
import { t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import type { Filters } from './filters.ts';

export function NoTopics({ board, filters: { q, stage, author, mine, waiting } }: { board: Board; filters: Filters }) {
  const params = { boardId: board.id };

  if (q || stage || author || mine || waiting) {
    const clear = (
      <ButtonLink to="/boards/$boardId" params={params}>
        {t('Clear filters')}
      </ButtonLink>
    );
    return (
      <EmptyState icon={SearchX} title={t('No topic matches')} action={clear}>
        {q
          ? t('All the words must be in one title or one post. Try fewer, or only how they start.')
          : t('No topic on this board passes these filters.')}
      </EmptyState>
    );
  }

  const open = may(board, 'post') && (
    <ButtonLink to="/boards/$boardId/new" params={params}>
      {t('Open a topic')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={MessagesSquare} title={t('No topics yet')} action={open}>
      {t('Ask for a change. A machine answers with a plan, and nothing is built until a person approves it.')}
    </EmptyState>
  );
}
