import type { Diagnostic } from '@holdpoint/mml';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { VList } from 'virtua';
import { mmlText } from '../i18n/mml-text.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { toneText } from '../ui/tone.ts';
import type { Fold, Line } from './lines.ts';
import { placeOf, severities } from './verdict-badge.tsx';

/** Past either of these, only the rows in view are drawn: 64 KiB can hold tens of thousands of lines or markers. */
const MOST = { rows: 300, characters: 16_000 };

const changes = {
  added: { sign: '+', Tag: 'ins', background: 'bg-success-soft' },
  removed: { sign: '−', Tag: 'del', background: 'bg-danger-soft' },
  none: { sign: '', Tag: 'span', background: undefined },
} as const;

type Props = { label: string; header: ReactNode; rows: (Line | Fold)[] };

/** Numbered lines with their diagnostics. They wrap, so that nothing can hide beyond the right edge. */
export function Listing({ label, header, rows }: Props) {
  const characters = rows.reduce((sum, row) => sum + ('text' in row ? row.text.length : 0), 0);
  const draw = (row: Line | Fold, index: number) =>
    'folded' in row ? <FoldRow key={index} fold={row} /> : <LineRow key={index} line={row} />;

  return (
    <figure aria-label={label} className="overflow-hidden rounded-lg border bg-raised">
      <figcaption className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 bg-wash px-3 py-1.5">
        {header}
      </figcaption>
      {rows.length > MOST.rows || characters > MOST.characters ? (
        <div className="h-[60dvh] border-t">
          <VList data={rows} tabIndex={0} className="-outline-offset-2">
            {draw}
          </VList>
        </div>
      ) : (
        <div className="border-t py-1.5 empty:hidden">{rows.map(draw)}</div>
      )}
    </figure>
  );
}

function LineRow({ line }: { line: Line }) {
  const { sign, Tag, background } = changes[line.change ?? 'none'];
  return (
    <div>
      <div className={clsx('flex font-mono text-xs/5', background)}>
        <span className="min-w-9 shrink-0 text-right text-muted select-none">{line.number}</span>
        <span className="w-5 shrink-0 text-center text-muted select-none">{sign}</span>
        <Tag className="min-h-5 min-w-0 overflow-hidden pr-3 whitespace-break-spaces wrap-anywhere no-underline">
          <VisibleText>{line.text}</VisibleText>
        </Tag>
      </div>
      {line.diagnostics.map((diagnostic, index) => (
        <DiagnosticRow key={index} diagnostic={diagnostic} />
      ))}
    </div>
  );
}

function DiagnosticRow({ diagnostic }: { diagnostic: Diagnostic }) {
  const { severity, message, fix } = diagnostic;
  const { icon: Icon, tone } = severities[severity];
  return (
    <div role="note" className="my-1 mr-3 ml-9 flex gap-2 rounded-md border bg-surface px-2 py-1 sm:ml-14">
      <Icon className={clsx('mt-0.5', toneText[tone])} />
      <p className="min-w-0 wrap-anywhere">
        <span className={clsx('font-medium', toneText[tone])}>{placeOf(diagnostic)}</span>
        {' · '}
        <VisibleText>{mmlText(message)}</VisibleText>
        <span className="block text-muted">
          <VisibleText>{mmlText(fix)}</VisibleText>
        </span>
      </p>
    </div>
  );
}

function FoldRow({ fold }: { fold: Fold }) {
  return (
    <div className="bg-wash py-0.5 pl-14 text-xs text-muted">
      {t('{count, plural, one {# unchanged line} other {# unchanged lines}}', { count: fold.folded })}
    </div>
  );
}
