import { expect } from 'vitest';
// By path: the test kit depends on this package, and the workspace allows no cycle.
import { simulate } from '../../../tooling/test-kit/src/avr.ts';
import { buildFirmware } from '../src/index.ts';
import { machineWith, on } from './machine.ts';

/** Compiles the modules with Debian's toolchain, and gives the board just after its reset. */
export async function flash(board, modules) {
  machineWith('arduino-builder');
  const { image, error, log } = await buildFirmware(on(board, modules));
  expect(error, log).toBeNull();
  return simulate(board, image.bytes);
}

export const reports = (board, name) =>
  board.lines.map((line) => JSON.parse(line)).filter(({ module }) => module === name);

export const lastReport = (board, name) => reports(board, name).at(-1);

export const levels = (board, pin) => board.changes(pin).map(({ level }) => level);

/** In percent, over the last whole period of the next 5 ms. */
export function measureDuty(board, pin) {
  const start = board.now();
  board.run(5);
  const [first, second, third] = board.changes(pin).slice(-3);
  if (!third || first.at < start) return board.level(pin) === 'high' ? 100 : 0;
  const share = (second.at - first.at) / (third.at - first.at);
  return Math.round(100 * (first.level === 'high' ? share : 1 - share));
}
