import { fold } from '../catalog/names.ts';
import type { Problem } from '../diagnostic.ts';
import { quote } from '../report.ts';
import { nearest } from '../suggest.ts';

/** From its first digit on. */
const partNumberOf = (name: string) => fold(name).replace(/^\D+/, '');

const undoubled = (text: string) => text.replace(/(.)\1+/g, '$1');
const sorted = (text: string) => [...text].sort().join('');

/** Cut short, or with a key struck twice, or with keys out of order. */
function isSlip(typed: string, known: string): boolean {
  return undoubled(known).startsWith(undoubled(typed)) || sorted(known) === sorted(typed);
}

/**
 * What to say of a name that is near a known one but has another part number, as dht11 has beside dht22. That is no
 * typing slip: firmware for the one does not work with the other.
 */
export function otherPart(name: string, known: readonly string[]): Omit<Problem, 'code'> | undefined {
  const near = nearest(name, known);
  if (!near || isSlip(partNumberOf(name), partNumberOf(near))) return undefined;
  // The digit of un0 is a slip, and that of Uno R4 is not.
  if (!partNumberOf(near) && !fold(name).startsWith(fold(near))) return undefined;
  return {
    message: `The part ${quote(name)} is not in the catalog.`,
    fix: `The nearest, ${near}, is another part. Use it only if that is the one you have.`,
  };
}
