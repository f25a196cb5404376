import clsx from 'clsx';
import type { ComponentProps, KeyboardEvent } from 'react';

/** What a form or a button needs to know of the mutation behind it. */
export type ActionState = { isPending: boolean; error: unknown; reset: () => void };

type Props = Omit<ComponentProps<'form'>, 'onSubmit'> & { pending: boolean; onSubmit: () => void };

/** A column of fields. Submits once at a time, also on Cmd+Enter or Ctrl+Enter. */
export function Form({ pending, onSubmit, className = 'gap-4', ...props }: Props) {
  return (
    <form
      {...props}
      className={clsx('flex flex-col', className)}
      onKeyDown={submitOnShortcut}
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) onSubmit();
      }}
    />
  );
}

function submitOnShortcut(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter' || !(event.metaKey || event.ctrlKey) || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

export const submitShortcut = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ Enter' : 'Ctrl Enter';
