import type { Device } from '@holdpoint/mml';
import type { MemoryUse } from './outcome.ts';

/** A program that compiles the generated project in `folder`. */
export interface Toolchain {
  name: string;
  /** Its name on PATH. */
  program: string;
  supports(device: Device): boolean;
  /** Readies the folder, and gives the program's arguments. */
  prepare(device: Device, folder: string): Promise<string[]>;
  /** What to install, if the log of a failed run says that something is missing. */
  explainMissing(log: string, device: Device): string | undefined;
  readImage(device: Device, folder: string): Promise<Uint8Array>;
  readSizes(log: string): { flash: MemoryUse | null; ram: MemoryUse | null };
}

/** The pattern's two groups are the bytes used and the bytes there are. */
export function memoryUse(log: string, pattern: RegExp): MemoryUse | null {
  const [, used, total] = pattern.exec(log) ?? [];
  return used && total ? { used: Number(used), total: Number(total) } : null;
}
