import type { Board, Pin, PinDuty } from './board.ts';

/** Brings the Arduino core 2.0.17, on ESP-IDF 4.4. */
const PLATFORM = 'platformio/espressif32@6.13.0';

interface Chip {
  /** As esptool spells it. */
  chip: string;
  bootloaderOffset: number;
  platformio: Omit<Board['platformio'], 'platform'>;
  gpios: number[];
  inputOnly?: number[];
  adc1: number[];
  /** The radio takes the second converter for itself. */
  adc2?: number[];
  duties: Partial<Record<PinDuty, number[]>>;
}

/** What all boards with an ESP32 of any kind have in common. */
export function esp32Family({ chip, bootloaderOffset, platformio, gpios, inputOnly, adc1, adc2, duties }: Chip) {
  const pins = gpios.map(
    (number): Pin => ({
      key: `GPIO${number}`,
      aliases: [`${number}`, `IO${number}`],
      number,
      inputOnly: inputOnly?.includes(number) ?? false,
      analog: adc1.includes(number) ? 'yes' : adc2?.includes(number) ? 'without_wifi' : 'no',
      duty: (Object.keys(duties) as PinDuty[]).find((duty) => duties[duty]?.includes(number)),
    }),
  );
  return {
    hasWifi: true,
    hasPullDowns: true,
    adc: { volts: 3.3, maxRaw: 4095 },
    pins,
    platformio: { platform: PLATFORM, ...platformio },
    image: { name: 'firmware.bin', bootloaderOffset },
    flashCommand: `esptool --chip ${chip} write_flash 0x0 firmware.bin`,
  } satisfies Partial<Board>;
}
