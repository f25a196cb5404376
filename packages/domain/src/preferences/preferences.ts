import { arrange, type Placement } from './layout.ts';

export const LANGUAGES = ['en', 'ru'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

/** What a person changed. The rest follows the defaults. */
export interface Choices {
  language?: (typeof LANGUAGES)[number];
  theme?: (typeof THEMES)[number];
  tabs?: Placement[];
  sidebars?: Placement[];
  widgets?: Placement[];
  showSidePanels?: boolean;
  /** In percent of the project page. */
  panelWidths?: { left?: number; right?: number };
  activeSidebar?: string | null;
}

export function preferencesOf(choices: Choices) {
  const sidebars = arrange('sidebars', choices.sidebars);
  return {
    /** Until they choose one, their browser's. */
    language: choices.language ?? null,
    theme: choices.theme ?? 'system',
    tabs: arrange('tabs', choices.tabs),
    sidebars,
    widgets: arrange('widgets', choices.widgets),
    showSidePanels: choices.showSidePanels ?? true,
    panelWidths: choices.panelWidths ?? {},
    activeSidebar: sidebars.find(({ key }) => key === choices.activeSidebar)?.key ?? null,
  };
}
