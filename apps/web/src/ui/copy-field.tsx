import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import { useId } from 'react';
import { Button } from './button.tsx';

/** A value to take elsewhere. Browsers offer no clipboard over plain HTTP, so it can always be selected too. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const id = useId();
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(value), meta: { changesData: false } });

  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <div className="flex gap-1.5">
        <input
          id={id}
          readOnly
          value={value}
          onFocus={(event) => event.target.select()}
          className="control h-8 w-full min-w-0 font-mono text-xs"
        />
        <Button icon={copy.isSuccess ? Check : Copy} onClick={() => copy.mutate()}>
          {copy.isSuccess ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {copy.isError && <p className="text-xs text-danger">The browser refused. Select the text and copy it by hand.</p>}
    </div>
  );
}
