import { Field } from '@base-ui/react/field';
import clsx from 'clsx';
import type { ReactNode } from 'react';

type Props = Omit<Field.Control.Props, 'className'> & { label: string; hint?: ReactNode; rows?: number };

/** A labelled input, or a text area when it has `rows`. */
export function TextField({ label, hint, rows, ...control }: Props) {
  return (
    <Field.Root className="flex min-w-0 flex-col gap-1.5">
      <Field.Label className="font-medium">{label}</Field.Label>
      <Field.Control
        {...control}
        render={rows ? <textarea rows={rows} /> : undefined}
        className={clsx('control w-full', rows ? 'py-2 text-base' : 'h-9')}
      />
      {hint && <Field.Description className="text-xs text-muted">{hint}</Field.Description>}
    </Field.Root>
  );
}
