import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { Site } from '../job.ts';

const KEPT = 64 * 1024;

/** Copies the streams to the log, and gives a way to read the end of them, masked. */
export function followOutput({ log, secrets }: Site, ...streams: Readable[]): () => string {
  let [tail, isCut] = ['', false];
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      log.write(text);
      tail += text;
      if (tail.length > 2 * KEPT) [tail, isCut] = [tail.slice(-KEPT), true];
    });
  }
  return () => {
    const masked = secrets.mask(stripVTControlCharacters(tail).replace(/\r\n?/g, '\n'));
    // The cut may have left half of a secret, which no mask knows.
    return (isCut ? masked.slice(KEPT / 8) : masked).trimEnd();
  };
}
