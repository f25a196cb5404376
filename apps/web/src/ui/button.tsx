import { Button as BaseButton } from '@base-ui/react/button';
import { createLink } from '@tanstack/react-router';
import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Spinner } from './spinner.tsx';

const variants = {
  primary: 'bg-accent-solid text-on-solid shadow-control hover:brightness-110',
  approve: 'bg-success-solid text-on-solid shadow-control hover:brightness-110',
  danger: 'bg-danger-solid text-on-solid shadow-control hover:brightness-110',
  secondary: 'border border-line-strong bg-raised text-ink shadow-control hover:bg-canvas',
  ghost: 'text-muted hover:bg-wash-strong hover:text-ink',
};

const sizes = { sm: 'h-7 min-w-7 px-2', md: 'h-8 min-w-8 px-3', lg: 'h-9 px-4' };

export type ButtonLook = { variant?: keyof typeof variants; size?: keyof typeof sizes; icon?: LucideIcon };

function classes({ variant = 'secondary', size = 'md' }: ButtonLook, className?: string) {
  return clsx(
    'inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap',
    'transition select-none data-disabled:cursor-default data-disabled:opacity-55',
    variants[variant],
    sizes[size],
    className,
  );
}

type ButtonProps = ComponentProps<'button'> & ButtonLook & { pending?: boolean };

export function Button({ variant, size, icon: Icon, pending, disabled, className, children, ...props }: ButtonProps) {
  return (
    <BaseButton
      {...props}
      className={classes({ variant, size }, className)}
      disabled={disabled || pending}
      focusableWhenDisabled={pending}
      aria-busy={pending}
    >
      {pending ? <Spinner /> : Icon && <Icon />}
      {children}
    </BaseButton>
  );
}

/** For an address that is not a page of the app. */
export function ButtonAnchor({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ComponentProps<'a'> & ButtonLook) {
  return (
    <a {...props} className={classes({ variant, size }, className)}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

export const ButtonLink = createLink(ButtonAnchor);
