import {
  type ADCConfig,
  ADCMuxInputType,
  type AVRPortConfig,
  type AVRTimerConfig,
  adcConfig,
  INT0,
  portAConfig,
  portBConfig,
  portCConfig,
  portDConfig,
  portEConfig,
  portFConfig,
  portGConfig,
  portHConfig,
  portJConfig,
  portKConfig,
  portLConfig,
  timer0Config,
  timer1Config,
  timer2Config,
  twiConfig,
  usart0Config,
} from 'avr8js';

export interface AvrChip {
  flashBytes: number;
  /** Above the first 256 bytes of registers. */
  dataBytes: number;
  ports: Record<string, AVRPortConfig>;
  /** The port and bit of each of Arduino's pin numbers. */
  pins: string[];
  timers: AVRTimerConfig[];
  adc: ADCConfig;
  usart: typeof usart0Config;
  twi: typeof twiConfig;
}

export const ATMEGA328P: AvrChip = {
  flashBytes: 32 * 1024,
  dataBytes: 2 * 1024,
  ports: { B: portBConfig, C: portCConfig, D: portDConfig },
  pins: 'D0 D1 D2 D3 D4 D5 D6 D7 B0 B1 B2 B3 B4 B5 C0 C1 C2 C3 C4 C5'.split(' '),
  timers: [timer0Config, timer1Config, timer2Config],
  adc: adcConfig,
  usart: usart0Config,
  twi: twiConfig,
};

// avr8js has the ATmega2560's core and ports. Its vectors, further timers and pin functions are filled in below.

const vector = (number: number) => number * 2;

const external = (index: number) => ({
  ...INT0,
  EICR: index < 4 ? 0x69 : 0x6a,
  index,
  iscOffset: (index % 4) * 2,
  interrupt: vector(index + 1),
});

const MEGA_PORTS = {
  A: portAConfig,
  B: { ...portBConfig, pinChange: undefined },
  C: { ...portCConfig, pinChange: undefined },
  D: { ...portDConfig, pinChange: undefined, externalInterrupts: [0, 1, 2, 3].map(external) },
  E: { ...portEConfig, externalInterrupts: [null, null, null, null, external(4), external(5)] },
  F: portFConfig,
  G: portGConfig,
  H: portHConfig,
  J: portJConfig,
  K: portKConfig,
  L: portLConfig,
};

/** The pins of a timer's channels A, B and C. The firmware takes no interrupt but timer 0's overflow. */
function outputs(...pins: string[]): Partial<AVRTimerConfig> {
  const entries = pins.flatMap(([port, bit], index) => [
    [`compPort${'ABC'[index]}`, MEGA_PORTS[port as keyof typeof MEGA_PORTS].PORT],
    [`compPin${'ABC'[index]}`, Number(bit)],
  ]);
  return Object.fromEntries(entries);
}

const wideTimer = (number: number, base: number, pins: string[]): AVRTimerConfig => ({
  ...timer1Config,
  ...{ TIFR: 0x35 + number, TIMSK: 0x6e + number, TCCRA: base, TCCRB: base + 1, TCCRC: base + 2 },
  ...{ TCNT: base + 4, ICR: base + 6, OCRA: base + 8, OCRB: base + 10, OCRC: base + 12 },
  ...outputs(...pins),
});

export const ATMEGA2560: AvrChip = {
  flashBytes: 256 * 1024,
  dataBytes: 256 + 8 * 1024,
  ports: MEGA_PORTS,
  pins: `E0 E1 E4 E5 G5 E3 H3 H4 H5 H6 B4 B5 B6 B7 J1 J0 H1 H0 D3 D2 D1 D0 A0 A1 A2 A3 A4 A5 A6 A7 C7 C6 C5 C4 C3 C2 C1 C0
    D7 G2 G1 G0 L7 L6 L5 L4 L3 L2 L1 L0 B3 B2 B1 B0 F0 F1 F2 F3 F4 F5 F6 F7 K0 K1 K2 K3 K4 K5 K6 K7`.split(/\s+/),
  timers: [
    { ...timer0Config, ovfInterrupt: vector(23), ...outputs('B7', 'G5') },
    { ...timer1Config, ...outputs('B5', 'B6') },
    { ...timer2Config, ...outputs('B4', 'H6') },
    wideTimer(3, 0x90, ['E3', 'E4', 'E5']),
    wideTimer(4, 0xa0, ['H3', 'H4', 'H5']),
    wideTimer(5, 0x120, ['L3', 'L4', 'L5']),
  ],
  adc: {
    ...adcConfig,
    adcInterrupt: vector(29),
    numChannels: 16,
    muxInputMask: 0x3f,
    muxChannels: Object.fromEntries(
      Array.from({ length: 16 }, (_, channel) => [
        channel < 8 ? channel : 0x20 + channel - 8,
        { type: ADCMuxInputType.SingleEnded, channel },
      ]),
    ),
  },
  usart: {
    ...usart0Config,
    rxCompleteInterrupt: vector(25),
    dataRegisterEmptyInterrupt: vector(26),
    txCompleteInterrupt: vector(27),
  },
  twi: { ...twiConfig, twiInterrupt: vector(39) },
};
