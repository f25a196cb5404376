import type { Named } from './names.ts';

/** Boards of one family share an Arduino core. */
export type Family = 'avr' | 'esp32' | 'esp8266' | 'stm32';

export interface Board extends Named {
  name: string;
  description: string;
  family: Family;
  hasWifi: boolean;
  hasPullDowns: boolean;
  adc: { volts: number; maxRaw: number };
  /** As printed on the board. The supply is at the chip's own logic level. */
  rails: { supply: string; fiveVolts: string; ground: string };
  pins: Pin[];
  /** The pins that may be assigned, best first. Those that can do the least come first, which saves the others. */
  sparePins: number[];
  builtInLed?: { pin: number; active: 'high' | 'low' };
  /** The core's own pins for the bus, and whether others will do. */
  i2c: { sda: number; scl: number; isMovable: boolean };
  /** Where any pin can take any PWM channel, how many there are. */
  pwmChannels?: number;
  /** Present if the chip's own USB can be the serial port. */
  usb?: { flags: string[]; isOnlySocket: boolean };
  platformio: { platform: string; board: string; options?: Record<string, string>; flags?: string[] };
  /** Its name for arduino-builder, if Debian's can compile for it. */
  fqbn?: string;
  /** With an offset, the compiler leaves the bootloader in a file of its own, to be merged in there. */
  image: { name: 'firmware.hex' | 'firmware.bin'; bootloaderOffset?: number };
  flashCommand: string;
}

/** Its key is what the board's print or data sheet calls it. */
export interface Pin extends Named {
  /** As printed on the board. */
  label: string;
  /** What Arduino's functions call it, unless it has a symbol. */
  number: number;
  symbol?: string;
  /** The name of the module that it belongs to, if it is not on the board. */
  expander?: string;
  /** All that it can be, where it cannot be both an input and an output. */
  only?: 'input' | 'output' | 'analog';
  hasPullUp: boolean;
  analog: 'yes' | 'no' | 'without_wifi';
  /** The timer channel and the interrupt line that it has. Pins that share one cannot both use it. */
  pwm?: string;
  interrupt?: string;
  /** Where a timer's pins move as a group, the group that it is in. A timer drives only one at a time. */
  pwmGroup?: { timer: string; remap: number };
  /** What else the chip uses it for. */
  duty?: PinDuty;
  /** What it does at each reset, before the program runs, where that would switch a load. */
  atReset?: 'blinks' | 'goes high';
}

export type PinDuty = 'crystal' | 'debug' | 'flash' | 'led' | 'psram' | 'strapping' | 'uart' | 'usb';

export type Duties<Id> = Partial<Record<PinDuty, Id[]>>;

export function dutyOf<Id>(duties: Duties<Id>, pin: Id): PinDuty | undefined {
  return (Object.keys(duties) as PinDuty[]).find((duty) => duties[duty]?.includes(pin));
}

export function canOutput({ only }: Pin): boolean {
  return only === undefined || only === 'output';
}

export function isBuiltInLed(pin: Pin, board: Board): boolean {
  return !pin.expander && pin.number === board.builtInLed?.pin;
}

/** Both ends included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
