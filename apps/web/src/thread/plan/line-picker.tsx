import { TextQuote } from 'lucide-react';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { t } from '../../i18n/t.ts';
import { PlainText } from '../../markdown/plain-text.tsx';
import { Button } from '../../ui/button.tsx';
import { linesOf } from './compare-plans.ts';

/** A plan may hold a hundred thousand lines, and each of these is a control. */
const MOST_LINES = 500;

/** Ticks lines to quote. The list is one stop for Tab: the arrows move, Space ticks, and Enter quotes. */
export function LinePicker({ text, onQuote }: { text: string; onQuote: (lines: string[]) => void }) {
  const lines = useMemo(() => linesOf(text).filter((line) => line.trim() !== ''), [text]);
  const [ticked, setTicked] = useState<number[]>([]);
  const [current, setCurrent] = useState(0);

  const quote = (indexes: number[]) => onQuote(lines.filter((_, index) => indexes.includes(index)));

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return quote(ticked.length > 0 ? ticked : [current]);
    event.currentTarget.querySelectorAll('input')[current + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
  }

  return (
    <>
      <fieldset aria-label={t('Lines to quote')} className="-mx-3 min-w-0 overflow-y-clip" onKeyDown={onKeyDown}>
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <label
            key={index}
            className="flex cursor-pointer gap-2.5 px-3 py-1 hover:bg-wash has-checked:bg-accent-soft pointer-coarse:py-2"
          >
            <input
              type="checkbox"
              className="mt-1 size-3.5 shrink-0 scroll-mb-14 accent-accent-solid"
              // biome-ignore lint/a11y/noAutofocus: the person has just asked to pick lines
              autoFocus={index === 0}
              tabIndex={index === current ? 0 : -1}
              checked={ticked.includes(index)}
              onFocus={() => setCurrent(index)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...ticked, index] : ticked.filter((each) => each !== index))
              }
            />
            <div className="min-w-0">
              <PlainText>{line}</PlainText>
            </div>
          </label>
        ))}
      </fieldset>
      {lines.length > MOST_LINES && (
        <p className="mt-2 text-xs text-muted">{t('The plan goes on. Copy later lines from its source.')}</p>
      )}
      <div className="sticky bottom-0 -mx-3 -mb-2.5 flex justify-end bg-raised px-3 py-2 text-sm">
        <Button size="sm" variant="primary" icon={TextQuote} disabled={!ticked.length} onClick={() => quote(ticked)}>
          {t('Quote in a reply')}
        </Button>
      </div>
    </>
  );
}
