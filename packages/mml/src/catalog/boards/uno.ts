import { type Board, range } from '../board.ts';
import { avrFamily } from '../families/avr.ts';

export const uno: Board = {
  key: 'uno',
  aliases: ['Arduino Uno', 'Uno R3', 'Arduino Uno R3', 'ATmega328P'],
  name: 'Arduino Uno',
  description: 'The Uno R3 and its clones: an ATmega328P at 5 V, with 32 KiB of flash, 2 KiB of RAM and no radio.',
  ...avrFamily({
    platformio: 'uno',
    prefix: '',
    digitalPins: 14,
    analogPins: 6,
    pwm: [3, 5, 6, 9, 10, 11],
    interrupts: [2, 3],
  }),
  sparePins: [...range(2, 12), ...range(14, 19)],
  i2c: { sda: 18, scl: 19, isMovable: false },
  fqbn: 'arduino:avr:uno',
  flashCommand: 'avrdude -p atmega328p -c arduino -b 115200 -P /dev/ttyACM0 -D -U flash:w:firmware.hex:i',
};
