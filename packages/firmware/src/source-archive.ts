import type { SourceFile } from '@holdpoint/mml';
import { strToU8, zipSync } from 'fflate';

/** With a fixed date, so that the same source gives the same bytes. Zip dates are in local time. */
export function sourceArchive(files: SourceFile[]): Uint8Array {
  const entries = files.map(({ path, content }) => [path, strToU8(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}
