import type { Connection } from '@holdpoint/mml';

// In the picture's own units, which are about a pixel on a phone.
export const WIDTH = 360;
export const BOARD_EDGE = 84;
export const MODULE_EDGE = 224;
export const ROW = 20;

/** A resistor to a rail hangs under its wire, in a row of its own. */
export function heightOf({ resistor }: Connection): number {
  return resistor && resistor.placement !== 'series' ? 2 * ROW : ROW;
}
