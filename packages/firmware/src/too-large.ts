import type { Device } from '@holdpoint/mml';
import type { BuildError, MemoryUse } from './outcome.ts';

/** More than the generated firmware's deepest calls take on an AVR. */
export const STACK_BYTES = 256;

/** The words of the linker, arduino-builder and PlatformIO. */
const NO_RAM = /is not within region .data'|region .RAM' overflowed/;
const NO_FLASH = /region .(?:FLASH|text)' overflowed|^Sketch too big|The program size \(\d+ bytes\) is greater/m;

/** A compiler counts only the variables, and a stack that then ran into them would switch outputs at random. */
export function tooLarge({ board }: Device, log: string, ram: MemoryUse | null): BuildError | undefined {
  const lacksRam = NO_RAM.test(log) || (ram !== null && ram.total - ram.used < STACK_BYTES);
  if (!lacksRam && !NO_FLASH.test(log)) return undefined;
  const message = lacksRam
    ? `The firmware needs more RAM than the ${board.name} has. Remove modules, shorten their names, or select a larger board.`
    : `The firmware needs more flash than the ${board.name} has. Remove modules, or select a larger board.`;
  return { code: 'compile_failed', message };
}
