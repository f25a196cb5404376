import { Autocomplete } from '@base-ui/react/autocomplete';
import { Dialog } from '@base-ui/react/dialog';
import { Search, X } from 'lucide-react';
import { useState } from 'react';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Button } from '../ui/button.tsx';
import { DialogPopup } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { type Command, useCommands } from './use-commands.ts';
import { useFoundTopics } from './use-found-topics.ts';

export function Palette({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const { topics, error, isSearching } = useFoundTopics(typed);
  // Found topics come last, so that their arrival moves nothing that is already there.
  const commands = [...useCommands(typed), ...topics];

  function run(command: Command) {
    onClose();
    command.run();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <DialogPopup className="max-w-xl overflow-clip p-0!">
        <Dialog.Title className="sr-only">{t('Command palette')}</Dialog.Title>
        <Autocomplete.Root
          open
          inline
          mode="none"
          autoHighlight="always"
          keepHighlight
          items={commands}
          itemToStringValue={({ label }: Command) => label}
          value={typed}
          onValueChange={(value, { reason }) => reason === 'item-press' || setTyped(value)}
        >
          <div className="flex items-center gap-2.5 border-b pr-2 pl-4 text-muted">
            {isSearching ? <Spinner /> : <Search />}
            <Autocomplete.Input
              aria-label={t('Search topics, or go to a page')}
              placeholder={t('Search topics, or go to a page')}
              className="h-12 min-w-0 grow text-[1rem] text-ink outline-none placeholder:text-muted"
            />
            <Dialog.Close render={<Button variant="ghost" size="sm" icon={X} aria-label={t('Close')} />} />
          </div>
          <Autocomplete.List
            aria-label={t('Pages, actions and topics')}
            className="max-h-[min(24rem,55dvh)] scroll-py-1.5 overflow-y-auto p-1.5 empty:hidden"
          >
            {(command: Command) => (
              <Autocomplete.Item
                key={command.id}
                value={command}
                className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 data-highlighted:bg-wash-strong"
                onClick={() => run(command)}
              >
                <command.icon className="text-muted" />
                <span className="grow truncate">
                  <VisibleText>{command.label}</VisibleText>
                </span>
                <span className="max-w-[40%] shrink-0 truncate text-xs text-muted">
                  <VisibleText>{command.detail ?? ''}</VisibleText>
                </span>
              </Autocomplete.Item>
            )}
          </Autocomplete.List>
          <Autocomplete.Empty className="text-center text-muted not-empty:p-6">
            {isSearching ? t('Searching…') : !error && t('No page or topic matches. Try fewer words.')}
          </Autocomplete.Empty>
        </Autocomplete.Root>
        <div className="p-1.5 empty:hidden">
          <ErrorNotice error={error} />
        </div>
      </DialogPopup>
    </Dialog.Root>
  );
}
