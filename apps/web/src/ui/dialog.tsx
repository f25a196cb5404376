import { Dialog } from '@base-ui/react/dialog';
import clsx from 'clsx';
import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../i18n/t.ts';
import { Button, type ButtonLook } from './button.tsx';
import { type ActionState, Form } from './form.tsx';
import { ErrorNotice } from './notice.tsx';

type Props = {
  trigger: ReactElement<Record<string, unknown>>;
  title: ReactNode;
  description: ReactNode;
  /** The label of the button that does it. */
  confirm: string;
  variant?: ButtonLook['variant'];
  action: ActionState;
  /** Runs the action. `then` goes to `mutate`, and closes the dialog on success. */
  onConfirm: (then: { onSuccess: () => void }) => void;
  children?: ReactNode;
};

/** Asks before an action, and stays open to show that it is pending or why it failed. */
export function ActionDialog({ trigger, title, description, confirm, variant, action, onConfirm, children }: Props) {
  const [open, setOpen] = useState(false);

  function toggle(next: boolean) {
    if (action.isPending) return;
    if (next) action.reset();
    setOpen(next);
  }

  return (
    <Dialog.Root open={open} onOpenChange={toggle}>
      <Dialog.Trigger render={trigger} />
      <DialogPopup className="max-w-md">
        <Form pending={action.isPending} onSubmit={() => onConfirm({ onSuccess: () => setOpen(false) })}>
          <div className="space-y-1 wrap-anywhere">
            <Dialog.Title className="text-[0.9375rem] font-semibold">{title}</Dialog.Title>
            <Dialog.Description className="text-muted">{description}</Dialog.Description>
          </div>
          {children}
          <ErrorNotice error={action.error} />
          <div className="flex justify-end gap-2">
            <Dialog.Close render={<Button />}>{t('Cancel')}</Dialog.Close>
            <Button type="submit" variant={variant ?? 'primary'} pending={action.isPending}>
              {confirm}
            </Button>
          </div>
        </Form>
      </DialogPopup>
    </Dialog.Root>
  );
}

export function DialogPopup({ className, children }: { className: string; children: ReactNode }) {
  return (
    <Dialog.Portal>
      <Dialog.Backdrop className="fixed inset-0 bg-scrim transition-opacity data-starting-style:opacity-0" />
      <Dialog.Viewport className="fixed inset-0 flex items-start justify-center overflow-y-auto p-4 pt-[14dvh]">
        <Dialog.Popup className={clsx('w-full rounded-xl border bg-raised p-5 shadow-popup outline-none', className)}>
          {children}
        </Dialog.Popup>
      </Dialog.Viewport>
    </Dialog.Portal>
  );
}
