import { Plus, SquareKanban } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';

export function NoBoards() {
  const create = (
    <ButtonLink to="/boards/new" variant="primary" icon={Plus}>
      {t('Create a board')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={SquareKanban} title={t('Start with a board')} action={create}>
      {t(
        'A board ties a Git repository to the machines that work on it and the people who approve their work. Create one, or ask an owner to add you to theirs.',
      )}
    </EmptyState>
  );
}
