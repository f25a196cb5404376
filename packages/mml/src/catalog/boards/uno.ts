import { type Board, type Pin, range } from '../board.ts';

const A0 = 14;

const digital = (number: number): Pin => ({
  key: `D${number}`,
  aliases: [`${number}`, `GPIO${number}`],
  number,
  inputOnly: false,
  analog: 'no',
  duty: number <= 1 ? 'uart' : undefined,
});

const analog = (channel: number): Pin => ({ ...digital(A0 + channel), key: `A${channel}`, analog: 'yes' });

export const uno: Board = {
  key: 'uno',
  aliases: ['Arduino Uno', 'Uno R3', 'Arduino Uno R3', 'ATmega328P'],
  name: 'Arduino Uno',
  description: 'The Uno R3 and its clones: an ATmega328P at 5 V, with 32 KiB of flash, 2 KiB of RAM and no radio.',
  hasWifi: false,
  hasPullDowns: false,
  adc: { volts: 5, maxRaw: 1023 },
  pins: [...range(0, 13).map(digital), ...range(0, 5).map(analog)],
  // Not D13, whose LED the bootloader flashes: a relay there would chatter at every reset.
  sparePins: [...range(2, 12), ...range(A0, A0 + 5)],
  builtInLed: 13,
  platformio: { platform: 'platformio/atmelavr@5.2.0', board: 'uno' },
  fqbn: 'arduino:avr:uno',
  image: { name: 'firmware.hex' },
  flashCommand: 'avrdude -p atmega328p -c arduino -b 115200 -P /dev/ttyACM0 -D -U flash:w:firmware.hex:i',
};
