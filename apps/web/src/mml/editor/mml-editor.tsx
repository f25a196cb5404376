import { redo, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { type Diagnostic, markDiagnostics } from '@holdpoint/mml';
import { Redo2, Undo2 } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { VerdictBadge } from '../verdict-badge.tsx';
import { createEditor, replace, select, showMarks, showText } from './create-editor.ts';
import { Problems } from './problems.tsx';

type Props = { value: string; diagnostics: Diagnostic[]; onValueChange: (value: string) => void };

/** `diagnostics` are those of `value`. A value that it did not report itself goes in as a step that can be undone. */
export function MmlEditor({ value, diagnostics, onValueChange }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  // React cannot see that an event in a shadow root is urgent. A save must never act on the text before the last key.
  const onEdit = useEffectEvent((text: string) => flushSync(() => onValueChange(text)));
  // The editor counts any line end as one character.
  const marks = useMemo(() => markDiagnostics(value.replace(/\r\n/g, '\n'), diagnostics), [value, diagnostics]);

  const create = useEffectEvent((element: HTMLElement) => createEditor(element, value, (text) => onEdit(text)));
  useLayoutEffect(() => {
    const created = host.current ? create(host.current) : undefined;
    setView(created);
    return () => created?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!view) return;
    showText(view, value);
    showMarks(view, marks);
  }, [view, value, marks]);

  return (
    <div className="flex grow flex-col">
      <div className="flex items-center gap-1 border-b px-2 py-1.5">
        <Button size="sm" variant="ghost" icon={Undo2} aria-label={t('Undo')} onClick={() => view && undo(view)} />
        <Button size="sm" variant="ghost" icon={Redo2} aria-label={t('Redo')} onClick={() => view && redo(view)} />
        <p className="min-w-0 grow truncate px-1 text-xs text-muted max-sm:invisible pointer-coarse:invisible">
          {t('Ctrl+Space suggests what fits.')}
        </p>
        <span role="status">
          <VerdictBadge diagnostics={diagnostics} />
        </span>
      </div>
      <div className="relative min-h-64 grow">
        <div ref={host} className="absolute inset-0 pointer-coarse:text-[1rem]" />
      </div>
      {view && (
        <Problems
          marks={marks}
          onSelect={(mark) => select(view, mark)}
          onReplace={(mark, word) => replace(view, mark, word)}
        />
      )}
    </div>
  );
}
