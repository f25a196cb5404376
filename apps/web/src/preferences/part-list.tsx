import clsx from 'clsx';
import { ArrowDown, ArrowUp, Pin } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import type { Look, PartKey, PartKind } from '../workspace/parts.ts';
import { useChangePreferences } from './preferences.ts';

type Placement<Key> = { key: Key; enabled: boolean; pinned: boolean };

type Props<Kind extends PartKind> = {
  kind: Kind;
  looks: Record<PartKey<Kind>, Look>;
  placements: Placement<PartKey<Kind>>[];
};

/** Switches, pins and orders the parts of one kind. Buttons and no dragging, so that a keyboard or a thumb will do. */
export function PartList<Kind extends PartKind>({ kind, looks, placements }: Props<Kind>) {
  const change = useChangePreferences();
  const save = (list: typeof placements) =>
    change.mutate({ [kind]: list.toSorted((a, b) => Number(b.pinned) - Number(a.pinned)) });

  return (
    <>
      <ul className="divide-y rounded-lg border bg-raised">
        {placements.map((placement, index) => {
          const { key, enabled, pinned } = placement;
          const { label, icon: Icon } = looks[key];
          const moveTo = (target: number) => {
            const other = placements[target];
            // Not `disabled`, which would drop the focus as a part reaches the end of its group.
            if (other?.pinned !== pinned) return { 'aria-disabled': true, className: 'opacity-35' };
            return { onClick: () => save(placements.with(target, placement).with(index, other)) };
          };

          return (
            <li key={key} className="flex items-center gap-1 py-1.5 pr-2 pl-4">
              <label className="flex min-w-0 grow cursor-pointer items-center gap-2.5 font-medium">
                <input
                  type="checkbox"
                  className="size-3.5 shrink-0 accent-accent-solid"
                  checked={enabled}
                  disabled={key === 'settings'}
                  onChange={() => save(placements.with(index, { ...placement, enabled: !enabled }))}
                />
                <Icon className="text-muted" />
                <span className="truncate">{label}</span>
              </label>
              <Button
                variant="ghost"
                size="sm"
                icon={Pin}
                aria-label={t('Pin {label}', { label })}
                aria-pressed={pinned}
                className={clsx(pinned && 'bg-accent-soft *:fill-current *:text-accent')}
                onClick={() => save(placements.with(index, { ...placement, pinned: !pinned }))}
              />
              <Button
                variant="ghost"
                size="sm"
                icon={ArrowUp}
                aria-label={t('Move {label} up', { label })}
                {...moveTo(index - 1)}
              />
              <Button
                variant="ghost"
                size="sm"
                icon={ArrowDown}
                aria-label={t('Move {label} down', { label })}
                {...moveTo(index + 1)}
              />
            </li>
          );
        })}
      </ul>
      <ErrorNotice error={change.error} />
    </>
  );
}
