import { createHash } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as Schema from 'effect/Schema';
import { listMigrations } from '../migrate.ts';
import { OperatorError } from '../operator-error.ts';
import { explainFailure } from './explain-failure.ts';
import { FORMAT, Header, OPENING, trailerOf } from './header.ts';
import { Sections } from './sections.ts';

const LONGEST_HEADER = 1024 * 1024;
const LONGEST_SECRET = 128 * 1024;
const CHUNK = 256 * 1024;
const TRAILER_BYTES = trailerOf('0'.repeat(64)).length;

export interface Backup extends AsyncDisposable {
  header: Header;
  /** Null if the instance was never served, and so has none. */
  secret: string | null;
  /** One for each of the header's tables. They can be read once. */
  sections: Sections;
}

/** Checks every byte first, so that a damaged file is refused before anything else is touched. */
export function openBackup(name: string): Promise<Backup> {
  return openChecked(name).catch(explainFailure((reason) => `Cannot read ${name} (${reason}). Nothing was restored.`));
}

async function openChecked(name: string): Promise<Backup> {
  const refusal = (why: string) => new OperatorError(`${name} ${why}. Nothing was restored.`);
  if (!(await stat(name)).isFile()) throw refusal('is not a file, and a backup must be one, to be read twice');
  const file = await open(name);
  try {
    const { buffer } = await file.read({ buffer: Buffer.alloc(LONGEST_HEADER), position: 0 });
    const start = buffer.indexOf('\n') + 1;
    const end = (await file.stat()).size - TRAILER_BYTES;
    if (buffer.toString('utf8', 0, OPENING.length) !== OPENING) throw refusal('is not a Holdpoint backup');
    const line = buffer.toString('utf8', 0, start);
    if (Number.parseInt(line.slice(OPENING.length), 10) > FORMAT) throw refusal('needs a newer Holdpoint');
    if (start >= end || !(await matchesTrailer(file, end))) throw refusal('is cut off or altered, so use another copy');

    const decoded = Schema.decodeUnknownOption(Header)(line);
    if (decoded._tag === 'None') throw refusal('has a header that cannot be read');
    const header = decoded.value;
    if (header.schema > (await listMigrations()).length) {
      throw refusal(`is of a newer Holdpoint, so restore it with ${header.takenBy} or later`);
    }

    // Errors reach whoever reads the last stream.
    const contents = pipeline(read(file, start, end), createGunzip({ chunkSize: CHUNK }), () => {});
    const sections = new Sections(contents);
    let secret = Buffer.alloc(0);
    for await (const chunk of sections.next()) {
      secret = Buffer.concat([secret, chunk]);
      if (secret.length > LONGEST_SECRET) throw refusal('does not start with a secret');
    }
    return { header, secret: secret.toString() || null, sections, [Symbol.asyncDispose]: () => file.close() };
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function matchesTrailer(file: FileHandle, end: number): Promise<boolean> {
  const hash = createHash('sha256');
  for await (const chunk of read(file, 0, end)) hash.update(chunk);
  const { buffer } = await file.read({ buffer: Buffer.alloc(TRAILER_BYTES), position: end });
  return buffer.toString() === trailerOf(hash.digest('hex'));
}

function read(file: FileHandle, start: number, end: number) {
  return file.createReadStream({ start, end: end - 1, highWaterMark: CHUNK, autoClose: false });
}
