import { revealHidden } from '@holdpoint/domain';

/** Without it, Excel does not read the file as UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Where a formula could start: in some locales a spreadsheet also splits at a semicolon or a tab, quoted or not. */
const FORMULA = /(?<=^|[;\t\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One record in which every cell stays text. */
export function csvRow(cells: readonly (string | number | null)[]): string {
  const quoted = cells.map((cell) =>
    revealHidden(String(cell ?? ''))
      .replace(FORMULA, "'")
      .replaceAll('"', '""'),
  );
  return `"${quoted.join('","')}"\r\n`;
}
