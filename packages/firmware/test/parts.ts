// Models of the parts, as far as their data sheets describe what the drivers use.
import { FONT } from '../../mml/src/generate/font.ts';

/** `frame` is its five bytes; without one it does not answer. */
export function dht22(board, pin) {
  const sensor = {
    frame: undefined,
    measures(humidity, temperature) {
      const words = [
        Math.round(humidity * 10),
        Math.round(Math.abs(temperature) * 10) | (temperature < 0 ? 0x8000 : 0),
      ];
      const bytes = words.flatMap((word) => [word >> 8, word & 0xff]);
      sensor.frame = [...bytes, bytes.reduce((sum, byte) => sum + byte) & 0xff];
    },
  };
  board.onChange(pin, () => {
    const [request, ...after] = board.changes(pin).slice(-2);
    if (!sensor.frame || after.length === 0 || request.level !== 'low' || board.now() - request.at < 0.8) return;
    const bits = sensor.frame.flatMap((byte) => [...byte.toString(2).padStart(8, '0')]);
    const microseconds = [30, 80, 80, ...bits.flatMap((bit) => [50, bit === '1' ? 70 : 27]), 50];
    let at = 0;
    for (const [index, length] of microseconds.entries()) {
      at += length / 1000;
      board.after(at, () => board.drive(pin, index % 2 === 0 ? 'low' : 'floating'));
    }
  });
  return sensor;
}

/** A chip whose first written byte chooses a register, from which transfers count on. */
export function registerChip(size) {
  let pointer = 0;
  const registers = new Uint8Array(size);
  return {
    registers,
    write(byte, index) {
      if (index === 0) pointer = byte;
      else registers[pointer++ % size] = byte;
    },
    read: () => registers[pointer++ % size],
  };
}

export function mcp23017() {
  const [IODIR, GPPU, GPIO, OLAT] = [0x00, 0x0c, 0x12, 0x14];
  const chip = registerChip(0x16);
  const bit = (register, pin) => (chip.registers[register + (pin >> 3)] >> (pin % 8)) & 1;
  const level = (pin) => (bit(IODIR, pin) ? 'floating' : bit(OLAT, pin) ? 'high' : 'low');
  const grounded = new Set();
  const everDriven = new Set();
  const powerUp = () => chip.registers.fill(0).fill(0xff, IODIR, IODIR + 2);
  const pins = [...Array(16).keys()];
  powerUp();
  return {
    ...{ level, grounded, everDriven, powerUp },
    write(byte, index) {
      chip.write(byte, index);
      for (const pin of pins) everDriven.add(`${pin} ${level(pin)}`);
    },
    read() {
      const highs = pins.reduce((all, pin) => all | (Number(bit(GPPU, pin) && !grounded.has(pin)) << pin), 0);
      chip.registers.set([highs & 0xff, highs >> 8], GPIO);
      return chip.read();
    },
  };
}

export function ads1115(board, volts) {
  let [pointer, config, high, result, readyAt] = [0, 0x0583, 0, 0, 0];
  return {
    write(byte, index) {
      if (index === 0) pointer = byte;
      else if (index === 1) high = byte;
      else if (pointer === 1) {
        config = ((high << 8) | byte) & 0x7fff;
        if (!(high & 0x80)) return;
        const fullScale = [6.144, 4.096, 2.048, 1.024, 0.512, 0.256][(config >> 9) & 7];
        const counts = Math.min(32_767, Math.round((volts[(config >> 12) - 4] / fullScale) * 32_768));
        // At the slow end of its oscillator's tolerance.
        const takes = 1100 / [8, 16, 32, 64, 128, 250, 475, 860][(config >> 5) & 7];
        readyAt = board.now() + takes;
        board.after(takes, () => (result = counts));
      }
    },
    read(index) {
      const word = pointer === 0 ? result : config | (board.now() >= readyAt ? 0x8000 : 0);
      return (index === 0 ? word >> 8 : word) & 0xff;
    },
  };
}

const OLED_PARAMETERS = { 32: 1, 33: 2, 34: 2, 141: 1, 168: 1, 217: 1, 218: 1 };

/** `text()` reads the dots back as rows of signs, and is empty while the panel is dark. */
export function ssd1306() {
  const memory = new Uint8Array(1024).fill(0x55);
  const settings = new Map();
  let [isData, pending, at] = [false, [], 0];
  const signAt = (start) => FONT.find(([, columns]) => `${columns},0` === memory.subarray(start, start + 6).join());
  return {
    write(byte, index) {
      if (index === 0) isData = byte === 0x40;
      else if (isData) memory[at++] = byte;
      else if (pending.push(byte) > (OLED_PARAMETERS[pending[0]] ?? 0)) {
        const [command, ...parameters] = pending.splice(0);
        settings.set(command, parameters);
        if (command === 0x22) at = parameters[0] * 128;
      }
    },
    read: () => 0,
    text() {
      const isLit = settings.has(0xaf) && settings.get(0x8d)?.[0] === 0x14 && settings.get(0x20)?.[0] === 0;
      return Array.from({ length: isLit ? (settings.get(0xa8)[0] + 1) / 8 : 0 }, (_, row) =>
        Array.from({ length: 21 }, (_, column) => signAt(row * 128 + column * 6)?.[0] ?? '?').join(''),
      );
    },
  };
}
