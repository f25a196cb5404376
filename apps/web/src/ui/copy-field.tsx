import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { Check, Copy } from 'lucide-react';
import { useId } from 'react';
import { t } from '../i18n/t.ts';
import { Button } from './button.tsx';

type Props = { label: string; value: string; rows?: number };

/** A value to take elsewhere. Browsers offer no clipboard over plain HTTP, so it can always be selected too. */
export function CopyField({ label, value, rows }: Props) {
  const id = useId();
  const copy = useMutation({
    mutationFn: (text: string) => navigator.clipboard.writeText(text),
    meta: { changesData: false },
  });
  const isCopied = copy.isSuccess && copy.variables === value;
  const Control = rows ? 'textarea' : 'input';

  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-1.5">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <Control
        id={id}
        readOnly
        rows={rows}
        value={value}
        onFocus={(event) => event.target.select()}
        className={clsx('control row-start-2 font-mono text-xs', rows ? 'col-span-2 py-2' : 'h-8')}
      />
      <Button
        icon={isCopied ? Check : Copy}
        size={rows ? 'sm' : 'md'}
        className={clsx('col-start-2', rows ? 'row-start-1' : 'row-start-2')}
        onClick={() => copy.mutate(value)}
      >
        {isCopied ? t('Copied') : t('verb::Copy')}
        <span className="sr-only"> {label}</span>
      </Button>
      {copy.isError && (
        <p className="col-span-2 text-xs text-danger">
          {t('The browser refused. Select the text and copy it by hand.')}
        </p>
      )}
    </div>
  );
}
