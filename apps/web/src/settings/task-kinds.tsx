import type { Inputs } from '@holdpoint/client';
import { t } from '../i18n/t.ts';
import { Checkbox } from '../ui/checkbox.tsx';

export type TaskKind = Inputs['worker']['approve']['kinds'][number];

const options: { kind: TaskKind; label: string; hint: string }[] = [
  { kind: 'reply', label: t('Reply'), hint: t('Answers posts and writes plans.') },
  { kind: 'develop', label: t('Develop'), hint: t('Builds an approved plan and pushes the commit.') },
  { kind: 'deploy', label: t('Deploy'), hint: t('Puts an approved commit live.') },
];

export function nameOfKind(kind: TaskKind) {
  return options.find((option) => option.kind === kind)?.label.toLowerCase();
}

export function TaskKindsField({ value, onChange }: { value: TaskKind[]; onChange: (kinds: TaskKind[]) => void }) {
  function toggle(toggled: TaskKind, checked: boolean) {
    onChange(options.map(({ kind }) => kind).filter((kind) => (kind === toggled ? checked : value.includes(kind))));
  }

  return (
    <fieldset className="space-y-2">
      <legend className="font-medium">{t('Tasks that it may take')}</legend>
      {options.map(({ kind, label, hint }) => (
        <Checkbox key={kind} hint={hint} checked={value.includes(kind)} onCheckedChange={(on) => toggle(kind, on)}>
          {label}
        </Checkbox>
      ))}
    </fieldset>
  );
}
