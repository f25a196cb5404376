import { Dialog } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { DialogPopup } from '../ui/dialog.tsx';
import { modifier } from './use-shortcut.ts';

const shortcuts = [
  { keys: [`${modifier} K`], does: t('Search, go anywhere or open a topic') },
  { keys: ['J', 'K'], does: t('Next and previous item of the inbox') },
  { keys: ['O'], does: t('Open the whole thread') },
  { keys: ['R'], does: t('Write a reply') },
  { keys: [`${modifier} Enter`], does: t('Approve, or send the reply that you are writing') },
  { keys: ['Esc'], does: t('Leave the reply, or close the item') },
  { keys: ['?'], does: t('Show this list') },
];

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <DialogPopup className="max-w-md space-y-3">
        <div className="flex items-center justify-between">
          <Dialog.Title className="text-[0.9375rem] font-semibold">{t('Keyboard shortcuts')}</Dialog.Title>
          <Dialog.Close render={<Button variant="ghost" size="sm" icon={X} aria-label={t('Close')} />} />
        </div>
        <dl className="divide-y">
          {shortcuts.map(({ keys, does }) => (
            <div key={does} className="flex items-center justify-between gap-4 py-2">
              <dt>{does}</dt>
              <dd className="flex shrink-0 gap-1">
                {keys.map((key) => (
                  <kbd key={key} className="rounded border bg-wash px-1.5 py-0.5 font-sans text-xs">
                    {key}
                  </kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </DialogPopup>
    </Dialog.Root>
  );
}
