import { useShortcut } from '../keyboard/use-shortcut.ts';

/** Focuses the page's next or previous `RowLink`, across lists; with none focused, the first. Enter then follows it. */
export function moveToRow(step: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>('main [data-row]')];
  const current = rows.findIndex((row) => row.matches(':focus'));
  rows[current === -1 ? 0 : current + step]?.focus();
}

export function useRowKeys(): void {
  useShortcut('j', () => moveToRow(1));
  useShortcut('k', () => moveToRow(-1));
}
