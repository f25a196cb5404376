import { type Board, type Duties, dutyOf, type Pin, range } from '../board.ts';

/** Brings the Arduino core 3.1.2. */
const PLATFORM = 'platformio/espressif8266@4.2.1';

/** The boards' print is not the chip's numbering: D1 is GPIO5. */
const GPIOS = { D0: 16, D1: 5, D2: 4, D3: 0, D4: 2, D5: 14, D6: 12, D7: 13, D8: 15, RX: 3, TX: 1 };
const DUTIES: Duties<number> = { flash: range(6, 11), strapping: [0, 2, 15], uart: [1, 3] };
/** It belongs to the real-time clock, and has neither a pull-up nor an interrupt. */
const GPIO16 = 16;

const A0: Pin = {
  key: 'A0',
  aliases: ['ADC0'],
  label: 'A0',
  number: 17,
  only: 'analog',
  hasPullUp: false,
  analog: 'yes',
};

const gpio = (key: string, number: number): Pin => ({
  key,
  aliases: [`${number}`, `GPIO${number}`, `IO${number}`],
  label: key,
  number,
  hasPullUp: number !== GPIO16,
  analog: 'no',
  pwm: `${number}`,
  interrupt: number === GPIO16 ? undefined : `${number}`,
  duty: dutyOf(DUTIES, number),
  atReset: number === GPIO16 ? 'goes high' : undefined,
});

/** What the boards with an ESP-12 module have in common, which is all but their print. */
export function esp8266Family(platformioBoard: string) {
  return {
    family: 'esp8266',
    hasWifi: true,
    hasPullDowns: false,
    // The chip measures up to 1 V, behind the board's divider of 220 kΩ and 100 kΩ.
    adc: { volts: 3.2, maxRaw: 1023 },
    pins: [
      ...Object.entries(GPIOS).map(([key, number]) => gpio(key, number)),
      A0,
      ...range(6, 11).map((number) => gpio(`GPIO${number}`, number)),
    ],
    // Not D0, which is high while the chip starts.
    sparePins: [GPIOS.D5, GPIOS.D6, GPIOS.D7, GPIOS.D1, GPIOS.D2, A0.number],
    builtInLed: { pin: GPIOS.D4, active: 'low' },
    i2c: { sda: GPIOS.D2, scl: GPIOS.D1, isMovable: true },
    platformio: { platform: PLATFORM, board: platformioBoard },
    image: { name: 'firmware.bin' },
    flashCommand: 'esptool --chip esp8266 write_flash 0x0 firmware.bin',
  } satisfies Partial<Board>;
}
