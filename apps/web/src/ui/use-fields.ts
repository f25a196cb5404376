import { useState } from 'react';

export type BindField<Name> = (name: Name) => { name: string; value: string; onValueChange: (value: string) => void };

/** The state of a form's text fields: `<TextField {...field('email')} />`. */
export function useFields<Name extends string>(initial: Record<Name, string>) {
  const [values, setValues] = useState(initial);

  const field: BindField<Name> = (name) => ({
    name,
    value: values[name],
    onValueChange: (value) => setValues((current) => ({ ...current, [name]: value })),
  });

  return { values, field, reset: () => setValues(initial) };
}
