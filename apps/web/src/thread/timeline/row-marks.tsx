import { ChevronsUpDown } from 'lucide-react';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';

type Props = { isFirstUnread: boolean; foldedCount: number; onUnfold: () => void };

/** What may stand above a post: the line from which the thread is unread, and the way to the posts folded into it. */
export function RowMarks({ isFirstUnread, foldedCount, onUnfold }: Props) {
  return (
    <div className="mx-auto max-w-3xl px-4 empty:hidden md:px-6">
      {isFirstUnread && (
        <p className="flex items-center gap-2 pt-2 text-xs font-medium text-accent after:grow after:border-t after:border-accent/40">
          {t('New since you last read')}
        </p>
      )}
      {foldedCount > 0 && (
        <Button variant="ghost" size="sm" icon={ChevronsUpDown} className="mt-1 -ml-1" onClick={onUnfold}>
          {t('Show {count, plural, one {# earlier step} other {# earlier steps}}', { count: foldedCount })}
        </Button>
      )}
    </div>
  );
}
