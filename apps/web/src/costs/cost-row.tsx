import type { ReactNode } from 'react';
import { t } from '../i18n/t.ts';
import { dollars } from './dollars.ts';

type Props = { cost: { costUsd: number | null; tasks: number; unknownTasks: number }; children: ReactNode };

export function CostRow({ cost: { costUsd, tasks, unknownTasks }, children }: Props) {
  const known = costUsd === null ? null : dollars(costUsd);
  return (
    <li className="flex items-center justify-between gap-4 px-4 py-2.5">
      <div className="min-w-0">
        <div className="font-medium">{children}</div>
        <div className="text-xs text-muted">
          {t('{tasks, plural, one {# task} other {# tasks}}', { tasks })}
          {unknownTasks > 0 && ` · ${t('{unknownTasks, number} of unknown cost', { unknownTasks })}`}
        </div>
      </div>
      <div className={known ? 'shrink-0 font-medium tabular-nums' : 'shrink-0 text-muted'}>
        {known && unknownTasks > 0 ? t('at least {cost}', { cost: known }) : (known ?? t('cost::Unknown'))}
      </div>
    </li>
  );
}
