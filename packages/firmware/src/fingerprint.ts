import { createHash } from 'node:crypto';
import { check, generate } from '@holdpoint/mml';

/**
 * Equal for two builds only if the text is the same, and so is all that this version makes of it: the source with its
 * pinned libraries, the diagnostics, and how the image is laid out and flashed. Null for a text that cannot be built.
 */
export function fingerprintOf(mml: string): string | null {
  const { device, diagnostics } = check(mml);
  if (!device) return null;
  const { fqbn, image, flashCommand } = device.board;
  const inputs = [mml, generate(device), diagnostics, fqbn, image, flashCommand];
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
}
