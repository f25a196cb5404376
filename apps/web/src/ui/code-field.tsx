import { type ComponentProps, type ReactNode, useId } from 'react';

type Props = Omit<ComponentProps<'textarea'>, 'onChange' | 'className'> & {
  label: string;
  hint?: ReactNode;
  onValueChange: (value: string) => void;
};

/** A text area for what a program will read, which the browser must not correct. */
export function CodeField({ label, hint, onValueChange, ...control }: Props) {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <textarea
        {...control}
        id={id}
        aria-describedby={`${id}-hint`}
        spellCheck={false}
        autoCapitalize="none"
        autoCorrect="off"
        onChange={(event) => onValueChange(event.target.value)}
        className="control w-full py-2 font-mono text-xs/5"
      />
      <p id={`${id}-hint`} className="text-xs text-muted empty:hidden">
        {hint}
      </p>
    </div>
  );
}
