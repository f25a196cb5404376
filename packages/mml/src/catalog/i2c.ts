import type { Board, Pin } from './board.ts';
import { type Connection, powered, signal } from './connection.ts';
import type { PinNeed } from './module.ts';
import { type Setting, withDefault } from './setting.ts';

/** A device has one bus, so all modules with these pins share them. */
export const I2C_PINS = {
  sda: { use: 'sda', wiring: 'SDA, which all I2C modules share.' },
  scl: { use: 'scl', wiring: 'SCL, which all I2C modules share.' },
} satisfies Record<string, PinNeed>;

export const I2C_TRAITS = { bus: ['I2C', 'I²C', 'IIC', 'TWI'], protocol: ['I2C', 'I²C'] };

export const spellAddress = (address: number) => `0x${address.toString(16).toUpperCase()}`;

/** The first is the default. */
export function addressSetting(description: string, addresses: number[]) {
  const choices = addresses.map(spellAddress);
  const setting: Setting<number> = {
    description,
    expected: choices.length > 2 ? `an address from ${choices[0]} to ${choices.at(-1)}` : choices.join(' or '),
    choices,
    read: (text) => addresses.find((address) => address === Number(text)),
  };
  return withDefault(choices[0] ?? '', setting);
}

interface OnBus {
  pins: Record<'sda' | 'scl', Pin>;
  settings: { address: number };
  board: Board;
}

/** What every driver on the bus takes first. */
export function busArguments({ pins, settings }: OnBus) {
  return { sda: pins.sda, scl: pins.scl, address: { hex: settings.address } };
}

export function busConnections({ pins, board }: OnBus, supplyTerminal?: string): Connection[] {
  const note = 'The bus needs 4.7 kΩ from SDA and from SCL to the supply, which most breakout boards have.';
  return [signal('SDA', pins.sda, { note }), signal('SCL', pins.scl), ...powered(board, supplyTerminal)];
}
