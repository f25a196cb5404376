import { type Board, type Duties, dutyOf, type Pin } from '../board.ts';

/** Brings the Arduino core 2.0.17, on ESP-IDF 4.4. */
const PLATFORM = 'platformio/espressif32@6.13.0';

const USB = { flags: ['-DARDUINO_USB_MODE=1', '-DARDUINO_USB_CDC_ON_BOOT=1'], isOnlySocket: false };

interface Chip {
  /** As esptool spells it. */
  chip: string;
  bootloaderOffset: number;
  platformio: Omit<Board['platformio'], 'platform'>;
  gpios: number[];
  /** For the pins that are not printed as their number. */
  labels: Record<number, string>;
  /** Such pins have no pull resistors either. */
  inputOnly?: number[];
  adc1: number[];
  /** The radio takes the second converter for itself. */
  adc2?: number[];
  duties: Duties<number>;
}

/** What all boards with an ESP32 of any kind have in common. */
export function esp32Family({ chip, bootloaderOffset, platformio, gpios, labels, duties, ...can }: Chip) {
  const pins = gpios.map(
    (number): Pin => ({
      key: `GPIO${number}`,
      aliases: [`${number}`, `IO${number}`, labels[number] ?? []].flat(),
      label: labels[number] ?? `${number}`,
      number,
      ...(can.inputOnly?.includes(number)
        ? { only: 'input', hasPullUp: false }
        : { pwm: `${number}`, hasPullUp: true }),
      analog: can.adc1.includes(number) ? 'yes' : can.adc2?.includes(number) ? 'without_wifi' : 'no',
      interrupt: `${number}`,
      duty: dutyOf(duties, number),
    }),
  );
  return {
    family: 'esp32',
    hasWifi: true,
    hasPullDowns: true,
    adc: { volts: 3.3, maxRaw: 4095 },
    rails: { supply: '3V3', fiveVolts: '5V', ground: 'GND' },
    pins,
    usb: duties.usb && USB,
    platformio: { platform: PLATFORM, ...platformio },
    image: { name: 'firmware.bin', bootloaderOffset },
    flashCommand: `esptool --chip ${chip} write_flash 0x0 firmware.bin`,
  } satisfies Partial<Board>;
}
