import type { Inputs } from '@holdpoint/client';
import { Checkbox } from '../ui/checkbox.tsx';

export type TaskKind = Inputs['worker']['approve']['kinds'][number];

const options: { kind: TaskKind; label: string; hint: string }[] = [
  { kind: 'reply', label: 'Reply', hint: 'Answers posts and writes plans.' },
  { kind: 'develop', label: 'Develop', hint: 'Builds an approved plan and pushes the commit.' },
  { kind: 'deploy', label: 'Deploy', hint: 'Puts an approved commit live.' },
];

export function TaskKindsField({ value, onChange }: { value: TaskKind[]; onChange: (kinds: TaskKind[]) => void }) {
  function toggle(toggled: TaskKind, checked: boolean) {
    onChange(options.map(({ kind }) => kind).filter((kind) => (kind === toggled ? checked : value.includes(kind))));
  }

  return (
    <fieldset className="space-y-2">
      <legend className="font-medium">Tasks that it may take</legend>
      {options.map(({ kind, label, hint }) => (
        <Checkbox key={kind} hint={hint} checked={value.includes(kind)} onCheckedChange={(on) => toggle(kind, on)}>
          {label}
        </Checkbox>
      ))}
    </fieldset>
  );
}
