import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { replaceFile } from '../../durable-files.ts';

/** Gives the name under which the file that was there is kept. An earlier copy is never replaced. */
export async function writeConfig(path: string, text: string): Promise<string | undefined> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const kept = existsSync(path) ? freeNameBeside(path) : undefined;
  if (kept) await copyFile(path, kept, constants.COPYFILE_EXCL);
  await replaceFile(path, text, 0o600);
  return kept;
}

function freeNameBeside(path: string, number = 1): string {
  const name = `${path}.old${number > 1 ? number : ''}`;
  return existsSync(name) ? freeNameBeside(path, number + 1) : name;
}
