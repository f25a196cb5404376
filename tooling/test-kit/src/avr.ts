import { AVRADC, AVRIOPort, AVRTimer, AVRUSART, avrInstruction, CPU, PinState } from 'avr8js';
import { ATMEGA328P, ATMEGA2560 } from './avr-chips.ts';
import { type I2cBus, wireI2c } from './avr-i2c.ts';

const HERTZ = 16_000_000;
const CYCLES_PER_MS = HERTZ / 1000;
const CHIPS = { uno: ATMEGA328P, nano: ATMEGA328P, mega: ATMEGA2560 };

export type Level = 'high' | 'low' | 'floating';

export interface SimulatedBoard {
  /** Moves the chip's own clock on. Between calls it stands still. */
  run(milliseconds: number): void;
  /** Like `run` with a processor that is some 20 times slower, to get cheaply through time in which it only waits. */
  idle(milliseconds: number): void;
  /** The chip's clock, in milliseconds. */
  now(): number;
  /** Acts in the middle of a later run. */
  after(milliseconds: number, act: () => void): void;
  /** What the chip drives a pin to. Pins have Arduino's numbers, so the Uno's A0 is 14. */
  level(pin: number): Level;
  /** Each level that it has driven a pin to, and at which millisecond. */
  changes(pin: number): { at: number; level: Level }[];
  onChange(pin: number, listener: (level: Level) => void): void;
  /** Holds an input at a level. Left floating, it reads high only with its pull-up on. */
  drive(pin: number, level: Level): void;
  setVolts(analogChannel: number, volts: number): void;
  /** Sends text to the serial port, which takes the time of its bytes. */
  type(text: string): void;
  /** The whole lines sent over the serial port so far. */
  readonly lines: string[];
  readonly i2c: I2cBus;
  /** The most bytes that the stack has held. */
  deepestStack(): number;
}

export const simulateUno = (hex: string | Uint8Array) => simulate('uno', hex);

/** A board that has just been reset, with an Intel HEX image in its flash. */
export function simulate(board: keyof typeof CHIPS, hex: string | Uint8Array): SimulatedBoard {
  const chip = CHIPS[board];
  const text = typeof hex === 'string' ? hex : new TextDecoder().decode(hex);
  const cpu = new CPU(readHex(text, chip.flashBytes), chip.dataBytes);
  const ports = new Map(Object.entries(chip.ports).map(([letter, config]) => [letter, new AVRIOPort(cpu, config)]));
  const pins = chip.pins.map(([letter = '', bit]) => wirePin(cpu, ports.get(letter) as AVRIOPort, Number(bit)));
  for (const timer of chip.timers) new AVRTimer(cpu, timer);
  const adc = new AVRADC(cpu, chip.adc);
  const usart = new AVRUSART(cpu, chip.usart, HERTZ);
  const lines: string[] = [];
  let line: number[] = [];
  let lowestStack = cpu.SP;
  usart.onByteTransmit = (byte) => {
    if (byte !== 0x0a) return void line.push(byte);
    lines.push(Buffer.from(line).toString().trimEnd());
    line = [];
  };

  const pinAt = (number: number) => {
    const pin = pins[number];
    if (!pin) throw new Error(`The ${board} has no digital pin ${number}: they run from 0 to ${pins.length - 1}.`);
    return pin;
  };
  const advance = (milliseconds: number, extraCycles: number) => {
    const end = cpu.cycles + milliseconds * CYCLES_PER_MS;
    while (cpu.cycles < end) {
      const wereEnabled = cpu.interruptsEnabled;
      avrInstruction(cpu);
      cpu.cycles += extraCycles;
      // The chip runs one more instruction before it takes an interrupt, and avr8js does not. Compiled code counts on
      // that while it moves the stack pointer, half by half.
      if (!wereEnabled && cpu.interruptsEnabled) continue;
      cpu.tick();
      if (cpu.interruptsEnabled && cpu.SP < lowestStack) lowestStack = cpu.SP;
    }
  };
  return {
    lines,
    i2c: wireI2c(cpu, chip.twi, HERTZ),
    run: (milliseconds) => advance(milliseconds, 0),
    idle: (milliseconds) => advance(milliseconds, 30),
    now: () => cpu.cycles / CYCLES_PER_MS,
    after: (milliseconds, act) => void cpu.addClockEvent(act, milliseconds * CYCLES_PER_MS),
    level: (pin) => pinAt(pin).changes.at(-1)?.level ?? 'floating',
    changes: (pin) => [...pinAt(pin).changes],
    onChange: (pin, listener) => void pinAt(pin).listeners.push(listener),
    drive: (pin, level) => pinAt(pin).drive(level),
    deepestStack: () => cpu.data.length - 1 - lowestStack,
    setVolts(channel, volts) {
      adc.channelValues[channel] = volts;
    },
    type(text) {
      for (const byte of Buffer.from(text)) {
        usart.writeByte(byte);
        advance(0.1, 0);
      }
    },
  };
}

function wirePin(cpu: CPU, port: AVRIOPort, bit: number) {
  const changes: { at: number; level: Level }[] = [];
  const listeners: ((level: Level) => void)[] = [];
  let outside: Level = 'floating';
  const settle = () => {
    const state = port.pinState(bit);
    const level = state === PinState.High ? 'high' : state === PinState.Low ? 'low' : 'floating';
    port.setPin(bit, outside === 'floating' ? state === PinState.InputPullUp : outside === 'high');
    if (level === (changes.at(-1)?.level ?? 'floating')) return;
    changes.push({ at: cpu.cycles / CYCLES_PER_MS, level });
    for (const listener of listeners) listener(level);
  };
  port.addListener(settle);
  const drive = (level: Level) => {
    outside = level;
    settle();
  };
  return { changes, listeners, drive };
}

function readHex(hex: string, flashBytes: number): Uint16Array {
  const flash = new Uint8Array(flashBytes);
  for (const line of hex.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), 'hex');
    const isSound = record.length === (record[0] ?? 0) + 5 && record.reduce((sum, byte) => sum + byte) % 256 === 0;
    if (!line.startsWith(':') || !isSound) throw new Error(`This is not a line of Intel HEX: ${line.slice(0, 50)}`);
    if (record[3] === 0) flash.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
  return new Uint16Array(flash.buffer);
}
