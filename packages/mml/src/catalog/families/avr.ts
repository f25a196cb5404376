import { type Board, type Pin, range } from '../board.ts';

interface Chip {
  platformio: string;
  /** What stands before a digital pin's number in the board's print. */
  prefix: '' | 'D';
  /** The analog pins are numbered on from the digital ones. */
  digitalPins: number;
  analogPins: number;
  analogOnly?: number[];
  pwm: number[];
  interrupts: number[];
}

/** It is no spare pin: the bootloader flashes the LED, so a relay there would chatter at every reset. */
const LED = 13;

/** What all boards with an 8-bit ATmega have in common. */
export function avrFamily({ platformio, prefix, digitalPins, analogPins, analogOnly, pwm, interrupts }: Chip) {
  const digital = (number: number): Pin => ({
    key: `D${number}`,
    aliases: [`${number}`, `GPIO${number}`],
    label: `${prefix}${number}`,
    number,
    hasPullUp: true,
    analog: 'no',
    pwm: pwm.includes(number) ? `${number}` : undefined,
    interrupt: interrupts.includes(number) ? `${number}` : undefined,
    duty: number <= 1 ? 'uart' : undefined,
    atReset: number === LED ? 'blinks' : undefined,
  });
  const analog = (channel: number): Pin => ({
    ...digital(digitalPins + channel),
    key: `A${channel}`,
    label: `A${channel}`,
    analog: 'yes',
    ...(analogOnly?.includes(channel) && { only: 'analog', hasPullUp: false }),
  });
  return {
    family: 'avr',
    hasWifi: false,
    hasPullDowns: false,
    adc: { volts: 5, maxRaw: 1023 },
    rails: { supply: '5V', fiveVolts: '5V', ground: 'GND' },
    pins: [...range(0, digitalPins - 1).map(digital), ...range(0, analogPins - 1).map(analog)],
    builtInLed: { pin: LED, active: 'high' },
    platformio: { platform: 'platformio/atmelavr@5.2.0', board: platformio },
    image: { name: 'firmware.hex' },
  } satisfies Partial<Board>;
}
