import { Tabs } from '@base-ui/react/tabs';
import { type ReactNode, useState } from 'react';
import { t } from '../i18n/t.ts';
import { usePreferences } from '../preferences/preferences.ts';
import { type PartKey, sidebars } from './parts.ts';
import { useOpenSidebar } from './use-open-sidebar.ts';

type Key = PartKey<'sidebars'>;

export function SidebarTabs({ keys, contents }: { keys: Key[]; contents: Record<Key, ReactNode> }) {
  const { activeSidebar } = usePreferences();
  const open = useOpenSidebar();
  const active = keys.find((key) => key === activeSidebar) ?? keys[0];

  // A sidebar stays mounted once it was opened: it may hold a serial port.
  const [opened, setOpened] = useState([active]);
  if (!opened.includes(active)) setOpened([...opened, active]);

  return (
    <Tabs.Root value={active} onValueChange={open} className="flex h-full flex-col">
      <Tabs.List aria-label={t('Sidebars')} className="flex shrink-0 flex-wrap gap-1 border-b px-2 py-1.5">
        {keys.map((key) => (
          <Tabs.Tab
            key={key}
            value={key}
            className="cursor-pointer rounded-md px-2 py-1 font-medium text-muted hover:text-ink aria-selected:bg-wash-strong aria-selected:text-ink"
          >
            {sidebars[key].label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {keys.map((key) => (
        <Tabs.Panel
          key={key}
          value={key}
          keepMounted
          className="relative min-h-0 grow overflow-y-auto p-4 -outline-offset-2"
        >
          {opened.includes(key) && contents[key]}
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  );
}
