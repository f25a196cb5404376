import { useChangePreferences } from '../preferences/preferences.ts';
import type { PartKey } from './parts.ts';

/** Brings a sidebar's tab to the front. One that the person has hidden stays hidden. */
export function useOpenSidebar() {
  const { mutate } = useChangePreferences();
  return (activeSidebar: PartKey<'sidebars'>) => mutate({ activeSidebar });
}
