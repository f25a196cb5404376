import { t } from '../i18n/t.ts';
import { TextField } from '../ui/field.tsx';

/** For a step that a person confirms with their password. */
export function PasswordField(props: { value: string; onValueChange(value: string): void }) {
  return <TextField label={t('Password')} type="password" autoComplete="current-password" required {...props} />;
}
