import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import * as Schema from 'effect/Schema';
import { OperatorError } from '../operator-error.ts';
import { Header, OPENING, trailerOf } from './header.ts';

/** Compressing is most of a backup's work, and the server that it runs beside needs the processor too. */
const GZIP = { level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 };

/** The file takes its name only once it is whole and on disk, so a failure leaves an earlier backup alone. Gives its size. */
export async function writeBackup(name: string, header: Header, sections: AsyncIterable<Buffer>, signal?: AbortSignal) {
  const file = existsSync(name) ? await replaceable(name) : name;
  const draftName = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const draft = await open(draftName, 'wx', 0o600);
  try {
    const hash = createHash('sha256');
    const append = (bytes: string | Buffer) => {
      hash.update(bytes);
      return draft.appendFile(bytes);
    };
    const appendAll = async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) await append(chunk);
    };
    await append(`${Schema.encodeSync(Header)(header)}\n`);
    await pipeline(sections, createGzip(GZIP), appendAll, { signal });
    await draft.appendFile(trailerOf(hash.digest('hex')));
    await draft.sync();
    await rename(draftName, file);
    const folder = await open(dirname(file));
    await folder.sync().finally(() => folder.close());
    return (await draft.stat()).size;
  } finally {
    await draft.close();
    await rm(draftName, { force: true });
  }
}

/** The real path of an earlier backup or an empty file. A slip of the hand must not replace a device, or the secret. */
async function replaceable(name: string): Promise<string> {
  const found = await stat(name);
  if (found.isFile() && (found.size === 0 || (await opensLikeBackup(name)))) return realpath(name);
  throw new OperatorError(`${name} exists and is not a Holdpoint backup, so choose another name for the file.`);
}

async function opensLikeBackup(name: string): Promise<boolean> {
  const file = await open(name);
  const { buffer } = await file.read(Buffer.alloc(OPENING.length)).finally(() => file.close());
  return buffer.toString() === OPENING;
}
