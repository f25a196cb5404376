import { type Board, range } from '../board.ts';
import { avrFamily } from '../families/avr.ts';

export const nano: Board = {
  key: 'nano',
  aliases: ['Arduino Nano', 'Nano V3', 'nanoatmega328'],
  name: 'Arduino Nano',
  description:
    "The classic Nano: the Uno's chip at 5 V, with two more analog inputs and no radio. Clones with the old bootloader flash at 57600 baud.",
  ...avrFamily({
    platformio: 'nanoatmega328new',
    prefix: 'D',
    digitalPins: 14,
    analogPins: 8,
    analogOnly: [6, 7],
    pwm: [3, 5, 6, 9, 10, 11],
    interrupts: [2, 3],
  }),
  sparePins: [...range(2, 12), ...range(14, 17), 20, 21, 18, 19],
  i2c: { sda: 18, scl: 19, isMovable: false },
  fqbn: 'arduino:avr:nano:cpu=atmega328',
  flashCommand: 'avrdude -p atmega328p -c arduino -b 115200 -P /dev/ttyUSB0 -D -U flash:w:firmware.hex:i',
};
