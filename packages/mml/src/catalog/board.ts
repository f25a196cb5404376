import type { Named } from './names.ts';

export interface Board extends Named {
  name: string;
  description: string;
  hasWifi: boolean;
  hasPullDowns: boolean;
  adc: { volts: number; maxRaw: number };
  pins: Pin[];
  /** The pins that may be assigned, best first. Those that can do the least come first, which saves the others. */
  sparePins: number[];
  builtInLed?: number;
  platformio: { platform: string; board: string; options?: Record<string, string> };
  /** Its name for arduino-builder, if Debian's can compile for it. */
  fqbn?: string;
  image: { name: 'firmware.hex' } | { name: 'firmware.bin'; bootloaderOffset: number };
  flashCommand: string;
}

/** Its key is what the board's print or data sheet calls it. */
export interface Pin extends Named {
  /** What Arduino's functions call it. */
  number: number;
  /** Such pins have no pull resistors either. */
  inputOnly: boolean;
  analog: 'yes' | 'no' | 'without_wifi';
  /** What else the chip uses it for. */
  duty: PinDuty | undefined;
}

export type PinDuty = 'flash' | 'psram' | 'strapping' | 'uart' | 'usb';

/** Both ends included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
