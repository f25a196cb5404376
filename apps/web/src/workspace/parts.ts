import {
  Bot,
  Cable,
  Coins,
  Cpu,
  Gauge,
  Hammer,
  History,
  Inbox,
  LayoutGrid,
  Library,
  type LucideIcon,
  Settings,
  Terminal,
} from 'lucide-react';
import { t } from '../i18n/t.ts';
import type { Preferences } from '../preferences/preferences.ts';

export type PartKind = 'tabs' | 'sidebars' | 'widgets';
export type PartKey<Kind extends PartKind> = Preferences[Kind][number]['key'];
export type Look = { label: string; icon: LucideIcon };

// The server lists the parts, so one that is added there does not compile until it has its line here.

export const tabs = {
  inbox: { label: t('Inbox'), icon: Inbox, to: '/' },
  boards: { label: t('Boards'), icon: LayoutGrid, to: '/boards' },
  projects: { label: t('Projects'), icon: Cpu, to: '/projects' },
  library: { label: t('Library'), icon: Library, to: '/library' },
  ai_pet: { label: t('AI agent'), icon: Bot, to: '/agent' },
  settings: { label: t('Settings'), icon: Settings, to: '/settings' },
} as const satisfies Record<PartKey<'tabs'>, Look & { to: string }>;

export const sidebars: Record<PartKey<'sidebars'>, Look> = {
  wiring: { label: t('Wiring'), icon: Cable },
  builds: { label: t('Builds'), icon: Hammer },
  revisions: { label: t('Revisions'), icon: History },
  serial: { label: t('Serial console'), icon: Terminal },
};

export const widgets: Record<PartKey<'widgets'>, Look> = {
  recent_builds: { label: t('Recent builds'), icon: Hammer },
  flux: { label: t('Flux balance'), icon: Coins },
  quotas: { label: t('Agent quotas'), icon: Gauge },
};

/** The keys of the parts that are switched on, in the person's order. */
export function shown<Key>(placements: { key: Key; enabled: boolean; pinned: boolean }[]) {
  const keys = (isPinned: boolean) =>
    placements.filter(({ enabled, pinned }) => enabled && pinned === isPinned).map(({ key }) => key);
  return { pinned: keys(true), loose: keys(false) };
}
