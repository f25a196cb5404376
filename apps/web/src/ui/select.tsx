import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

type Props<Value extends string> = Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
  options: Record<Value, { label: string }>;
  value: Value;
  onValueChange: (value: Value) => void;
};

/** The browser's own select: on a phone nothing else is as good. */
export function Select<Value extends string>({ options, onValueChange, ...props }: Props<Value>) {
  return (
    <span className="relative inline-flex items-center">
      <select
        {...props}
        className="control h-8 w-full appearance-none pr-7"
        onChange={(event) => onValueChange(event.target.value as Value)}
      >
        {Object.entries<{ label: string }>(options).map(([value, { label }]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-2 size-3.5 text-muted" />
    </span>
  );
}
