import type { ReactNode } from 'react';
import { Group, type Layout, type LayoutChangedMeta, Panel, Separator } from 'react-resizable-panels';
import { t } from '../i18n/t.ts';
import { useChangePreferences, usePreferences } from '../preferences/preferences.ts';
import { sidebars as looks, type PartKey, shown } from './parts.ts';
import { SidebarTabs } from './sidebar-tabs.tsx';

const DEFAULT_WIDTHS = { left: 26, right: 38 };

type Props = { sidebars: Record<PartKey<'sidebars'>, ReactNode>; children: ReactNode };

/** An editor between the sidebars that the person has chosen. On a narrow screen they stack under it. */
export function WithSidebars({ sidebars, children }: Props) {
  const preferences = usePreferences();
  const change = useChangePreferences();
  const { pinned, loose } = shown(preferences.showSidePanels ? preferences.sidebars : []);
  const widths = { ...DEFAULT_WIDTHS, ...preferences.panelWidths };

  function remember({ left = widths.left, right = widths.right }: Layout, { isUserInteraction }: LayoutChangedMeta) {
    if (isUserInteraction) change.mutate({ panelWidths: { left, right } });
  }

  // Stacked by CSS alone, so that turning a tablet round unmounts nothing. Stacked, only the outer box scrolls:
  // the editor's footer would stick to any box between that could, and so stay below the fold.
  return (
    <div className="min-h-0 grow overflow-y-auto">
      <Group
        onLayoutChanged={remember}
        className="max-lg:h-auto! max-lg:flex-col! max-lg:overflow-visible! max-lg:*:overflow-visible! max-lg:*:flex-none! max-lg:*:[&#left]:order-last"
      >
        {pinned.length > 0 && (
          <>
            <Panel id="left" defaultSize={`${widths.left}%`} minSize="15%" className="divide-y max-lg:border-t">
              {pinned.map((key) => (
                <section key={key} aria-label={looks[key].label} className="relative space-y-3 p-4">
                  <h2 className="font-semibold">{looks[key].label}</h2>
                  {sidebars[key]}
                </section>
              ))}
            </Panel>
            <Edge label={t('Width of the left panel')} />
          </>
        )}
        <Panel id="editor" minSize="25%" className="relative flex flex-col max-lg:overflow-visible!">
          {children}
        </Panel>
        {loose.length > 0 && (
          <>
            <Edge label={t('Width of the right panel')} />
            <Panel id="right" defaultSize={`${widths.right}%`} minSize="15%" className="max-lg:border-t">
              <SidebarTabs keys={loose} contents={sidebars} />
            </Panel>
          </>
        )}
      </Group>
    </div>
  );
}

function Edge({ label }: { label: string }) {
  return <Separator aria-label={label} className="w-px bg-line outline-offset-0 hover:bg-accent max-lg:hidden" />;
}
