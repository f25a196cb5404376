import { AVRTWI, type CPU, type twiConfig } from 'avr8js';

/** A part on the bus. `index` counts the bytes of one transfer from 0. */
export interface I2cPart {
  write(byte: number, index: number): void;
  read(index: number): number;
}

export interface I2cBus {
  /** By address. Taking one out unplugs it. */
  readonly parts: Map<number, I2cPart>;
  /** As when a part holds a line low: no transfer ever starts. */
  isStuck: boolean;
}

export function wireI2c(cpu: CPU, config: typeof twiConfig, hertz: number): I2cBus {
  const bus: I2cBus = { parts: new Map(), isStuck: false };
  const twi = new AVRTWI(cpu, config, hertz);
  let part: I2cPart | undefined;
  let index = 0;
  const afterAByte = (complete: () => void) => void cpu.addClockEvent(complete, (9 * hertz) / twi.sclFrequency);
  twi.eventHandler = {
    start() {
      if (!bus.isStuck) twi.completeStart();
    },
    stop: () => twi.completeStop(),
    connectToSlave(address) {
      part = bus.parts.get(address);
      index = 0;
      afterAByte(() => twi.completeConnect(part !== undefined));
    },
    writeByte(byte) {
      part?.write(byte, index++);
      afterAByte(() => twi.completeWrite(true));
    },
    readByte: () => afterAByte(() => twi.completeRead(part?.read(index++) ?? 0xff)),
  };
  return bus;
}
