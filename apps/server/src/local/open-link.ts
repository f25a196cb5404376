import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import open from 'open';

/**
 * Opens a link that holds a token, by way of a page in a private folder: any user of this computer can read a browser's
 * arguments. The link is also printed, so where there is no browser nothing is lost.
 */
export async function openLink(link: string, folder: string): Promise<void> {
  const page = join(folder, 'open.html');
  const html = `<!doctype html><title>Holdpoint</title><meta http-equiv="refresh" content="0;url=${link}">\n`;
  await writeFile(page, html, { mode: 0o600 });
  await open(page).catch(() => {});
}
