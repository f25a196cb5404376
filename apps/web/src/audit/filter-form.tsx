import { useNavigate } from '@tanstack/react-router';
import { Download } from 'lucide-react';
import { type ComponentProps, type SubmitEvent, useId, useState } from 'react';
import { t } from '../i18n/t.ts';
import { Button, ButtonAnchor } from '../ui/button.tsx';
import { Select } from '../ui/select.tsx';
import { type Filters, type Group, readFilters, toInput } from './filters.ts';

const groups: Record<Group | '', { label: string }> = {
  '': { label: t('All events') },
  decisions: { label: t('Decisions') },
  topics: { label: t('Topics') },
  tasks: { label: t("Machines' work") },
  machines: { label: t('Machines') },
  settings: { label: t('Settings') },
};

type Props = { boardId: number; filters: Filters; isLoading: boolean };

export function FilterForm({ boardId, filters, isLoading }: Props) {
  const navigate = useNavigate({ from: '/boards/$boardId/audit' });
  const exported = Object.entries(toInput(filters)).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));

  function apply(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    void navigate({ search: readFilters({ ...filters, ...Object.fromEntries(new FormData(event.currentTarget)) }) });
  }

  return (
    <form className="flex flex-wrap items-end gap-2 border-b px-4 py-2 md:px-5" onSubmit={apply}>
      <Select
        aria-label={t('Kind of event')}
        options={groups}
        value={filters.group ?? ''}
        onValueChange={(group) => navigate({ search: readFilters({ ...filters, group }) })}
      />
      <Filter label={t('Person or machine')} name="actor" applied={filters.actor} size={14} />
      <Filter label={t('Topic number')} name="topic" applied={filters.topic} size={8} pattern="\s*#?\d+\s*" />
      <Filter label={t('date::From')} name="from" applied={filters.from} type="date" />
      <Filter label={t('date::To')} name="to" applied={filters.to} type="date" />
      <Button type="submit" pending={isLoading}>
        {t('verb::Filter')}
      </Button>
      <ButtonAnchor
        href={`/downloads/boards/${boardId}/audit.csv?${new URLSearchParams(exported)}`}
        download
        icon={Download}
        className="ml-auto"
      >
        {t('Export CSV')}
      </ButtonAnchor>
    </form>
  );
}

type FilterProps = ComponentProps<'input'> & { label: string; applied: string | number | undefined };

/** It follows the address, as when the person goes back, until they type in it. */
function Filter({ label, applied = '', ...input }: FilterProps) {
  const id = useId();
  const [typed, setTyped] = useState({ over: applied, text: String(applied) });
  if (typed.over !== applied) setTyped({ over: applied, text: String(applied) });
  return (
    <span className="flex flex-col gap-0.5">
      <label htmlFor={id} className="text-xs text-muted">
        {label}
      </label>
      <input
        {...input}
        id={id}
        autoComplete="off"
        className="control h-8"
        value={typed.text}
        onChange={(event) => setTyped({ over: applied, text: event.target.value })}
      />
    </span>
  );
}
