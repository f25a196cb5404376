import type { ComponentProps } from 'react';
import { TextField } from '../ui/field.tsx';

const MIN_LENGTH = 10;

export function NewPasswordField(props: ComponentProps<typeof TextField>) {
  return (
    <TextField
      type="password"
      autoComplete="new-password"
      required
      minLength={MIN_LENGTH}
      hint={`At least ${MIN_LENGTH} characters.`}
      {...props}
    />
  );
}
