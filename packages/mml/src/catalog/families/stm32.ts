import { type Board, type Duties, dutyOf, type Pin, range } from '../board.ts';

/** Brings the STM32duino core 2.12.0. */
const PLATFORM = 'platformio/ststm32@19.6.0';

const port = (letter: string, bits: number[]) => bits.map((bit) => `P${letter}${bit}`);

const ANALOG = [...port('A', range(0, 7)), 'PB0', 'PB1'];
const DUTIES: Duties<string> = {
  uart: ['PA9', 'PA10'],
  usb: ['PA11', 'PA12'],
  debug: ['PA13', 'PA14'],
  strapping: ['PB2'],
  led: ['PC13'],
  crystal: ['PC14', 'PC15'],
};

/** The channel that `analogWrite` takes for a pin is the first in the core's `PinMap_TIM`. */
const CHANNELS: Record<string, string[]> = {
  TIM1_CH1: ['PA7', 'PA8', 'PB13'],
  TIM1_CH2: ['PA9', 'PB0', 'PB14'],
  TIM1_CH3: ['PA10', 'PB1', 'PB15'],
  TIM1_CH4: ['PA11'],
  TIM2_CH1: ['PA0', 'PA5', 'PA15'],
  TIM2_CH2: ['PA1', 'PB3'],
  TIM2_CH3: ['PA2', 'PB10'],
  TIM2_CH4: ['PA3', 'PB11'],
  TIM3_CH1: ['PA6', 'PB4'],
  TIM3_CH2: ['PB5'],
  TIM4_CH1: ['PB6'],
  TIM4_CH2: ['PB7'],
  TIM4_CH3: ['PB8'],
  TIM4_CH4: ['PB9'],
};

const ALL = [...port('A', range(0, 15)), ...port('B', range(0, 15)), ...port('C', range(13, 15))];
/** Not PA15, PB3 and PB4, which the debug port holds at reset, nor PA0, which has the Black Pill's button. */
const SPARE = [
  ...port('B', [12, 13, 14, 15, 10, 11, 5, 8, 9]),
  ...port('A', [8, ...range(1, 7)]),
  ...port('B', [0, 1, 6, 7]),
];

/** The core numbers each board's pins differently, so the source names them, and this only tells them apart. */
const numberOf = (key: string) => ALL.indexOf(key);

interface Chip {
  platformio: string;
  lacks: string[];
  withoutPwm?: string[];
  /** For an F1: the pins that the core reaches by remapping their timer, and which remap that is. */
  remaps?: Record<string, number>;
}

function pwmOf(key: string, { withoutPwm, remaps }: Chip): Pick<Pin, 'pwm' | 'pwmGroup'> {
  const pwm = Object.keys(CHANNELS).find((channel) => CHANNELS[channel]?.includes(key));
  if (!pwm || withoutPwm?.includes(key)) return {};
  return { pwm, pwmGroup: remaps && { timer: pwm.replace(/_.*/, ''), remap: remaps[key] ?? 0 } };
}

/** What the two "pill" boards have in common. */
export function stm32Family(chip: Chip) {
  const pins = ALL.filter((key) => !chip.lacks.includes(key)).map(
    (key): Pin => ({
      key,
      aliases: [key.slice(1)],
      label: key.slice(1),
      number: numberOf(key),
      symbol: key,
      hasPullUp: true,
      analog: ANALOG.includes(key) ? 'yes' : 'no',
      ...pwmOf(key, chip),
      interrupt: `EXTI${key.slice(2)}`,
      duty: dutyOf(DUTIES, key),
    }),
  );
  return {
    family: 'stm32',
    hasWifi: false,
    hasPullDowns: true,
    adc: { volts: 3.3, maxRaw: 4095 },
    pins,
    sparePins: SPARE.map(numberOf),
    builtInLed: { pin: numberOf('PC13'), active: 'low' },
    i2c: { sda: numberOf('PB7'), scl: numberOf('PB6'), isMovable: false },
    usb: { flags: ['-DPIO_FRAMEWORK_ARDUINO_ENABLE_CDC'], isOnlySocket: true },
    // The core would wait 100 ms for a stuck I2C bus.
    platformio: { platform: PLATFORM, board: chip.platformio, flags: ['-DI2C_TIMEOUT_TICK=10'] },
    image: { name: 'firmware.bin' },
  } satisfies Partial<Board>;
}
