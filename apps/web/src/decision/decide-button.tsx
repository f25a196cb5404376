import { useRouterState } from '@tanstack/react-router';
import { type ComponentProps, useRef } from 'react';
import { isWithin, modifier, useShortcut } from '../keyboard/use-shortcut.ts';
import { Button } from '../ui/button.tsx';
import { useArmed } from './use-armed.ts';

/** Where Cmd+Enter means something else: it sends a field's text, opens a link in a new tab, and on Reject is no yes. */
const OWNS_SHORTCUT = `
  :is(input, textarea, select, button):not([data-approves], [data-approves] *, [aria-pressed]),
  a:not([aria-current])`;

type Props = Omit<ComponentProps<typeof Button>, 'onClick'> & {
  /** Differs whenever pressing would mean something else. */
  subject: string;
  onPress: () => void;
  /** The card's one main button, which Cmd+Enter presses. */
  isMain?: boolean;
};

/** Takes only a press that was meant for it: none just after its subject came or changed, no held key, no second click. */
export function DecideButton({ subject, onPress, isMain, disabled, pending, children, ...props }: Props) {
  // The person has moved on, and this is only still on screen because the next thing is loading.
  const isLeft = useRouterState({ select: ({ isLoading }) => isLoading });
  const isReady = useArmed(subject) && !isLeft && !disabled && !pending;
  const pressedOn = useRef<string>(undefined);

  useShortcut('mod+enter', (event) => {
    if (!isMain || isWithin(event, OWNS_SHORTCUT)) return;
    event.preventDefault();
    if (isReady && !event.repeat) onPress();
  });

  return (
    <Button
      {...props}
      pending={pending}
      data-approves={isMain || undefined}
      // Not `disabled`, which would drop the focus.
      aria-disabled={!isReady}
      aria-keyshortcuts={isMain ? 'Control+Enter Meta+Enter' : undefined}
      className="aria-disabled:cursor-default aria-disabled:opacity-55"
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onPointerDown={() => {
        pressedOn.current = isReady ? subject : undefined;
      }}
      onClick={({ detail: clicks }) => {
        const isMeant = clicks === 0 || (clicks === 1 && pressedOn.current === subject);
        if (isReady && isMeant) onPress();
      }}
    >
      {children}
      {isMain && (
        <kbd aria-hidden className="ml-0.5 font-sans text-xs font-normal max-md:hidden">{`${modifier} ↵`}</kbd>
      )}
    </Button>
  );
}
