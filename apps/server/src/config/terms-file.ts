import { readFile } from 'node:fs/promises';
import { OperatorError } from '@holdpoint/store';

/** The same terms give the same text, whichever editor saved them. */
export async function readTerms(file: string): Promise<string> {
  const terms = await readFile(file)
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n').trim())
    .catch(() => '');
  if (terms) return terms;
  throw new OperatorError(`No text could be read from ${file}, so set HOLDPOINT_TERMS_FILE to a UTF-8 Markdown file.`);
}
