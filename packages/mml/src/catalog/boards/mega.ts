import { type Board, range } from '../board.ts';
import { avrFamily } from '../families/avr.ts';

export const mega: Board = {
  key: 'mega',
  aliases: ['Mega 2560', 'Arduino Mega', 'Arduino Mega 2560', 'ATmega2560', 'megaatmega2560'],
  name: 'Arduino Mega 2560',
  description: 'An ATmega2560 at 5 V, with 70 pins, 256 KiB of flash, 8 KiB of RAM and no radio.',
  ...avrFamily({
    platformio: 'megaatmega2560',
    prefix: '',
    digitalPins: 54,
    analogPins: 16,
    pwm: [...range(2, 13), 44, 45, 46],
    interrupts: [2, 3, ...range(18, 21)],
  }),
  // Not D20 and D21, which the board pulls up for I2C.
  sparePins: [
    ...range(22, 43),
    ...range(47, 53),
    ...range(4, 12),
    44,
    45,
    46,
    ...range(14, 17),
    2,
    3,
    18,
    19,
    ...range(54, 69),
  ],
  i2c: { sda: 20, scl: 21, isMovable: false },
  fqbn: 'arduino:avr:mega:cpu=atmega2560',
  flashCommand: 'avrdude -p atmega2560 -c wiring -b 115200 -P /dev/ttyACM0 -D -U flash:w:firmware.hex:i',
};
