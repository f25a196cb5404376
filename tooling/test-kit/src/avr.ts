import {
  AVRADC,
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  adcConfig,
  avrInstruction,
  CPU,
  PinState,
  portBConfig,
  portCConfig,
  portDConfig,
  timer0Config,
  usart0Config,
} from 'avr8js';

const HERTZ = 16_000_000;
const CYCLES_PER_MS = HERTZ / 1000;
const FLASH_BYTES = 32 * 1024;
const RAM_BYTES = 2 * 1024;
const A0 = 14;

export type Level = 'high' | 'low' | 'floating';

export interface SimulatedUno {
  /** Moves the chip's own clock on. Between calls it stands still. */
  run(milliseconds: number): void;
  /** What the chip drives a pin to. Pins have Arduino's numbers, so A0 is 14. */
  level(pin: number): Level;
  /** Each level that it has driven a pin to, and at which millisecond. */
  changes(pin: number): { at: number; level: Level }[];
  /** Holds an input at a level. Left floating, it reads high only with its pull-up on. */
  drive(pin: number, level: Level): void;
  setVolts(analogChannel: number, volts: number): void;
  /** The whole lines sent over the serial port so far. */
  readonly lines: string[];
}

/** An Arduino Uno that has just been reset, with an Intel HEX image in its flash. */
export function simulateUno(hex: string | Uint8Array): SimulatedUno {
  const cpu = new CPU(readHex(typeof hex === 'string' ? hex : new TextDecoder().decode(hex)), RAM_BYTES);
  new AVRTimer(cpu, timer0Config);
  const adc = new AVRADC(cpu, adcConfig);
  const lines: string[] = [];
  let line: number[] = [];
  new AVRUSART(cpu, usart0Config, HERTZ).onByteTransmit = (byte) => {
    if (byte !== 0x0a) return void line.push(byte);
    lines.push(Buffer.from(line).toString().trimEnd());
    line = [];
  };

  const pins = [...wirePort(cpu, portDConfig, 8), ...wirePort(cpu, portBConfig, 6), ...wirePort(cpu, portCConfig, 6)];
  const pinAt = (number: number) => {
    const pin = pins[number];
    if (!pin) throw new Error(`The Uno has no pin ${number}: its pins run from 0 to ${A0 + 5}.`);
    return pin;
  };
  return {
    lines,
    level: (pin) => pinAt(pin).changes.at(-1)?.level ?? 'floating',
    changes: (pin) => [...pinAt(pin).changes],
    drive: (pin, level) => pinAt(pin).drive(level),
    setVolts(channel, volts) {
      adc.channelValues[channel] = volts;
    },
    run(milliseconds) {
      const end = cpu.cycles + milliseconds * CYCLES_PER_MS;
      while (cpu.cycles < end) {
        avrInstruction(cpu);
        cpu.tick();
      }
    },
  };
}

function wirePort(cpu: CPU, config: typeof portBConfig, width: number) {
  const port = new AVRIOPort(cpu, config);
  return Array.from({ length: width }, (_, bit) => {
    const changes: { at: number; level: Level }[] = [];
    let outside: Level = 'floating';
    const settle = () => {
      const state = port.pinState(bit);
      const level = state === PinState.High ? 'high' : state === PinState.Low ? 'low' : 'floating';
      if (level !== (changes.at(-1)?.level ?? 'floating')) changes.push({ at: cpu.cycles / CYCLES_PER_MS, level });
      port.setPin(bit, outside === 'floating' ? state === PinState.InputPullUp : outside === 'high');
    };
    port.addListener(settle);
    const drive = (level: Level) => {
      outside = level;
      settle();
    };
    return { changes, drive };
  });
}

function readHex(hex: string): Uint16Array {
  const flash = new Uint8Array(FLASH_BYTES);
  for (const line of hex.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), 'hex');
    const isSound = record.length === (record[0] ?? 0) + 5 && record.reduce((sum, byte) => sum + byte) % 256 === 0;
    if (!line.startsWith(':') || !isSound) throw new Error(`This is not a line of Intel HEX: ${line.slice(0, 50)}`);
    if (record[3] === 0) flash.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
  return new Uint16Array(flash.buffer);
}
