import { useInstance } from '../api/instance.ts';
import { serverText } from '../i18n/server-text.ts';
import { t } from '../i18n/t.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import type { Scope } from './agent.ts';

type Props = { offered: Scope[]; value: Scope[]; onChange: (scopes: Scope[]) => void };

export function ScopesField({ offered, value, onChange }: Props) {
  const meanings = useInstance().scopes;

  function toggle(toggled: Scope, checked: boolean) {
    onChange(offered.filter((scope) => (scope === toggled ? checked : value.includes(scope))));
  }

  return (
    <fieldset className="space-y-2">
      <legend className="font-medium">{t('What it may do')}</legend>
      {offered.map((scope) => (
        <Checkbox key={scope} checked={value.includes(scope)} onCheckedChange={(on) => toggle(scope, on)}>
          {serverText(meanings[scope])} <code className="font-mono text-xs text-muted">{scope}</code>
        </Checkbox>
      ))}
      <p className="text-xs text-muted">
        {value.length === 0
          ? t('Choose at least one.')
          : t('Untick what it does not need. Scopes cannot be added later.')}
      </p>
    </fieldset>
  );
}
