import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '@holdpoint/domain';
import { Failure } from './failure.ts';

/** The text of a post: an argument, a file, or what is piped in. */
export async function readText(argument: string | undefined, file: string | undefined): Promise<string> {
  if (argument !== undefined && file !== undefined) throw new Failure('usage', 'Give the text or --file, not both.');
  if (argument === undefined && file === undefined && process.stdin.isTTY)
    throw new Failure('usage', 'Give the text as an argument or with --file, or pipe it in.');
  const text = argument === undefined || argument === '-' ? await readSaved(file ?? '-') : argument;
  // Indentation at the start means something in Markdown, so only the end is trimmed.
  const content = text.replace(/\r\n?/g, '\n').trimEnd();
  if (!content) throw new Failure('usage', 'The text is empty.');
  if (Buffer.byteLength(content) > LIMITS.contentBytes)
    throw new Failure('usage', `A post holds at most ${LIMITS.contentBytes / 1024} KiB. Split the text into several.`);
  return content;
}

/** A file as editors and shells save it. Windows PowerShell's `>` writes UTF-16, with a byte-order mark. */
export async function readSaved(file: string): Promise<string> {
  const name = file === '-' ? 'Standard input' : file;
  const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file)).catch((error) => {
    throw new Failure('usage', `${name} could not be read (${error.code}).`);
  });
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  const text = decode(bytes, encoding);
  if (text === undefined || text.includes('\0'))
    throw new Failure('usage', `${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  return text;
}

function decode(bytes: Buffer, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
