import type { Mark } from '@holdpoint/mml';
import clsx from 'clsx';
import { mmlText } from '../../i18n/mml-text.ts';
import { t } from '../../i18n/t.ts';
import { VisibleText } from '../../text/visible-text.tsx';
import { Button } from '../../ui/button.tsx';
import { toneText } from '../../ui/tone.ts';
import { placeOf, severities } from '../verdict-badge.tsx';

/** The list is drawn anew at each keystroke. All of them are still underlined in the text. */
const MOST_LISTED = 20;
const ORDER = Object.keys(severities);

type Props = { marks: Mark[]; onSelect: (mark: Mark) => void; onReplace: (mark: Mark, word: string) => void };

/** The diagnostics under the editor, worst first, where a keyboard or a finger reaches them and their fixes. */
export function Problems({ marks, onSelect, onReplace }: Props) {
  if (marks.length === 0) return null;
  const listed = marks.toSorted((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity)).slice(0, MOST_LISTED);

  return (
    <section aria-label={t('Diagnostics')} className="max-h-44 shrink-0 divide-y overflow-y-auto border-t">
      {listed.map((mark, index) => {
        const { icon: Icon, tone } = severities[mark.severity];
        return (
          <div key={index} role="note" className="flex flex-wrap items-start gap-x-2 gap-y-1 px-4 py-1.5">
            <Icon className={clsx('mt-0.5', toneText[tone])} />
            <p className="min-w-0 grow basis-72 wrap-anywhere">
              <button
                type="button"
                className={clsx('cursor-pointer font-medium hover:underline', toneText[tone])}
                onClick={() => onSelect(mark)}
              >
                {placeOf(mark)}
              </button>
              {' · '}
              <VisibleText>{mmlText(mark.message)}</VisibleText>{' '}
              <span className="text-muted">
                <VisibleText>{mmlText(mark.fix)}</VisibleText>
              </span>
            </p>
            <div className="ml-auto flex flex-wrap gap-1.5 empty:hidden">
              {mark.replacements.map((word) => (
                <Button key={word} size="sm" onClick={() => onReplace(mark, word)}>
                  {t('Use {word}', { word })}
                </Button>
              ))}
            </div>
          </div>
        );
      })}
      {marks.length > MOST_LISTED && (
        <p className="px-4 py-1.5 text-muted">
          {t('And {count, number} more, underlined in the text.', { count: marks.length - MOST_LISTED })}
        </p>
      )}
    </section>
  );
}
