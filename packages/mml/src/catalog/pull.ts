import type { Board, Pin } from './board.ts';
import type { Connection } from './connection.ts';
import type { Objection } from './module.ts';
import { choice, withDefault } from './setting.ts';

type Pull = 'internal' | 'external';
type Direction = 'up' | 'down';

export const pullSetting = (description: string) =>
  withDefault('internal', choice(description, ['internal', 'external']));

export function missingPull(pin: Pin, board: Board, pull: Pull, direction: Direction): Objection | undefined {
  const hasIt = pin.hasPullUp && (direction === 'up' || (board.hasPullDowns && !pin.expander));
  if (hasIt || pull === 'external') return undefined;
  return {
    message: `${pin.key} has no internal pull-${direction} resistor.`,
    fix: `Wire 10 kΩ from the pin to ${direction === 'down' ? 'GND' : 'the supply'} and add pull: external.`,
  };
}

export function externalPull(pull: Pull, direction: Direction): Pick<Connection, 'resistor'> {
  return pull === 'external' ? { resistor: { ohms: 10_000, placement: `pull-${direction}` } } : {};
}
