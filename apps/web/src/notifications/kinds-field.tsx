import { t } from '../i18n/t.ts';
import { Checkbox } from '../ui/checkbox.tsx';

export const KINDS = {
  plan: t('A plan waits for approval'),
  deploy: t('A deploy waits for approval'),
  failure: t('Development or a deploy failed'),
  machine: t('A machine waits for approval'),
  request: t('An agent’s request waits for approval'),
  deployed: t('A deploy succeeded'),
};

type Props<Kind> = { legend: string; options: readonly Kind[]; value: Kind[]; onChange: (kinds: Kind[]) => void };

export function KindsField<Kind extends keyof typeof KINDS>({ legend, options, value, onChange }: Props<Kind>) {
  const toggle = (toggled: Kind, isOn: boolean) =>
    onChange(options.filter((kind) => (kind === toggled ? isOn : value.includes(kind))));

  return (
    <fieldset className="space-y-2">
      <legend className="font-medium">{legend}</legend>
      {options.map((kind) => (
        <Checkbox key={kind} checked={value.includes(kind)} onCheckedChange={(isOn) => toggle(kind, isOn)}>
          {KINDS[kind]}
        </Checkbox>
      ))}
    </fieldset>
  );
}
