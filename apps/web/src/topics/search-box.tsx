import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '../i18n/t.ts';
import { Spinner } from '../ui/spinner.tsx';
import { moveToRow } from '../ui/use-row-keys.ts';
import { useSettled } from '../ui/use-settled.ts';

type Props = { query: string; isLoading: boolean; onSearch: (query: string) => void };

/** Searches on Enter, or when the person stops typing. The down arrow leads to the first match. */
export function SearchBox({ query, isLoading, onSearch }: Props) {
  const [text, setText] = useState(query);
  const asked = useRef(query);
  const settled = useSettled(text);

  function ask(typed: string) {
    if (typed.trim() === asked.current) return;
    asked.current = typed.trim();
    onSearch(asked.current);
  }
  const askSettled = useEffectEvent(ask);
  useEffect(() => askSettled(settled), [settled]);

  // Back, or a link, changed the address.
  useEffect(() => {
    if (query === asked.current) return;
    asked.current = query;
    setText(query);
  }, [query]);

  return (
    <span className="relative flex grow basis-48 items-center max-sm:basis-full">
      <span className="pointer-events-none absolute left-2 flex text-muted">
        {isLoading ? <Spinner /> : <Search />}
      </span>
      <input
        type="search"
        aria-label={t('Search this board')}
        placeholder={t('Search titles and posts, #123 or a commit')}
        maxLength={300}
        className="control h-8 w-full pl-8"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === 'Enter') ask(text);
          if (event.key !== 'ArrowDown') return;
          event.preventDefault();
          moveToRow(1);
        }}
      />
    </span>
  );
}
