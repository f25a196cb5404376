import type { ComponentProps } from 'react';
import { t } from '../i18n/t.ts';
import { TextField } from '../ui/field.tsx';

const MIN_LENGTH = 10;

export function NewPasswordField(props: ComponentProps<typeof TextField>) {
  return (
    <TextField
      type="password"
      autoComplete="new-password"
      required
      minLength={MIN_LENGTH}
      hint={t('At least {count, plural, one {# character} other {# characters}}.', { count: MIN_LENGTH })}
      {...props}
    />
  );
}
