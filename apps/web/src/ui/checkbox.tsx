import type { ReactNode } from 'react';

type Props = {
  checked: boolean;
  onCheckedChange: (checked: boolean) => void;
  hint?: string;
  required?: boolean;
  children: ReactNode;
};

export function Checkbox({ checked, onCheckedChange, hint, required, children }: Props) {
  return (
    <label className="flex cursor-pointer items-start gap-2">
      <input
        type="checkbox"
        className="mt-[3px] size-3.5 shrink-0 accent-accent-solid"
        required={required}
        checked={checked}
        onChange={(event) => onCheckedChange(event.target.checked)}
      />
      <span>
        {children}
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}
