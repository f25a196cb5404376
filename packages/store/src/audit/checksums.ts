import { crc32 } from 'node:zlib';
import { type SealedEvent, textOf } from './sealed-events.ts';

// A digest shows that a run of events differs. These show where: an id in 8 bytes and a CRC in 4, for each event.

const SIZE = 12;

export function checksumsOf(events: readonly SealedEvent[]): Buffer {
  const bytes = Buffer.alloc(events.length * SIZE);
  for (const [index, event] of events.entries()) {
    bytes.writeDoubleBE(event.id, index * SIZE);
    bytes.writeUInt32BE(crc32(textOf(event)), index * SIZE + 8);
  }
  return bytes;
}

export interface Difference {
  eventId: number;
  was: 'changed' | 'removed' | 'inserted';
}

/** Nothing if the checksums were made to fit. */
export function firstDifference(checksums: Buffer, events: readonly SealedEvent[]): Difference | undefined {
  for (let index = 0; ; index++) {
    const [offset, event] = [index * SIZE, events[index]];
    const sealedId = offset + SIZE <= checksums.length ? checksums.readDoubleBE(offset) : undefined;
    if (sealedId === undefined) return event && { eventId: event.id, was: 'inserted' };
    if (!event || sealedId < event.id) return { eventId: sealedId, was: 'removed' };
    if (event.id < sealedId) return { eventId: event.id, was: 'inserted' };
    if (checksums.readUInt32BE(offset + 8) !== crc32(textOf(event))) return { eventId: event.id, was: 'changed' };
  }
}
