import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Card, Section } from '../ui/section.tsx';
import { sidebars, tabs, widgets } from '../workspace/parts.ts';
import { PartList } from './part-list.tsx';
import { useChangePreferences, usePreferences } from './preferences.ts';

export function WorkspaceTab() {
  const preferences = usePreferences();

  return (
    <>
      <SidePanels />
      <Section title={t('Tabs')} description={t('The main navigation. Pinned tabs stay at its top.')}>
        <PartList kind="tabs" looks={tabs} placements={preferences.tabs} />
      </Section>
      <Section
        title={t('Sidebars')}
        description={t(
          "The panels beside a project's editor. Pinned ones stay open on the left; the rest share the right.",
        )}
      >
        <PartList kind="sidebars" looks={sidebars} placements={preferences.sidebars} />
      </Section>
      <Section
        title={t('Widgets')}
        description={t('Shown under the inbox. On a wide screen, pinned ones are in the navigation of every page too.')}
      >
        <PartList kind="widgets" looks={widgets} placements={preferences.widgets} />
      </Section>
    </>
  );
}

function SidePanels() {
  const { showSidePanels, panelWidths, activeSidebar } = usePreferences();
  const change = useChangePreferences();

  return (
    <Section
      title={t('Side panels')}
      description={t("A project's page remembers their widths and the tab that was open.")}
    >
      <Card>
        <div className="flex flex-wrap items-center gap-2">
          <div className="mb-1 w-full">
            <Checkbox checked={showSidePanels} onCheckedChange={(showSidePanels) => change.mutate({ showSidePanels })}>
              {t('Show side panels')}
            </Checkbox>
          </div>
          <Button disabled={Object.keys(panelWidths).length === 0} onClick={() => change.mutate({ panelWidths: {} })}>
            {t('Reset panel widths')}
          </Button>
          <Button disabled={activeSidebar === null} onClick={() => change.mutate({ activeSidebar: null })}>
            {t('Reset the active tab')}
          </Button>
        </div>
      </Card>
      <ErrorNotice error={change.error} />
    </Section>
  );
}
