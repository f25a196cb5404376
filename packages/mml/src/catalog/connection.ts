import type { Board, Pin } from './board.ts';

/** One wire from a module. */
export interface Connection {
  /** As printed on the module. */
  terminal: string;
  kind: 'signal' | 'power' | 'ground';
  /** As printed on the board, or on the expander. */
  pin: string;
  /** The name of the module that has that pin, if the board does not. */
  expander?: string;
  /** The board has made this connection itself, as for its own LED. */
  isBuiltIn?: true;
  /** One that the person must add: in the wire, from it to the supply, or from it to ground. */
  resistor?: { ohms: number; placement: 'series' | 'pull-up' | 'pull-down' };
  note?: string;
}

type Extras = Pick<Connection, 'isBuiltIn' | 'resistor' | 'note'>;

export function signal(terminal: string, { label, expander }: Pin, extras?: Extras): Connection {
  return { terminal, kind: 'signal', pin: label, ...(expander && { expander }), ...extras };
}

export function rail(terminal: string, board: Board, to: keyof Board['rails'], note?: string): Connection {
  return { terminal, kind: to === 'ground' ? 'ground' : 'power', pin: board.rails[to], ...(note && { note }) };
}

/** For a module that runs at the board's own logic level. */
export function powered(board: Board, supplyTerminal = 'VCC'): Connection[] {
  return [rail(supplyTerminal, board, 'supply'), rail('GND', board, 'ground')];
}

/** The resistor and the note, in words. */
export function remarksOn({ resistor, note }: Connection): string {
  if (!resistor) return note ?? '';
  const size = resistor.ohms >= 1000 ? `${resistor.ohms / 1000} kΩ` : `${resistor.ohms} Ω`;
  const where = { series: 'in series', 'pull-up': 'to the supply', 'pull-down': 'to ground' }[resistor.placement];
  return `With ${size} ${where}. ${note ?? ''}`.trim();
}
