import type { Board, Pin } from '../catalog/board.ts';
import { findByName, fold } from '../catalog/names.ts';
import { quote } from '../report.ts';
import { suggest } from '../suggest.ts';
import type { Declared } from './modules.ts';
import type { PinProblem } from './pin-problem.ts';

/** A minus sign is not one of the hyphens that names ignore. */
const ON_BOARD = /^\w+(?:[ -]\d+)?$/;
/** As makers of ESP32 boards print their pins. */
const PRINTED = /^[DGP](\d+)$/i;
const ON_EXPANDER = /^([A-Za-z][\w-]*)\.(\w+)$/;

/**
 * Finds `D5` on the board and `io.A0` on an expander. `names` are the folded names of all modules: a pin of a broken
 * one gives nothing, since that needs no second error.
 */
export function pinFinder(board: Board, modules: Declared[], names: Set<string>) {
  const byName = new Map(modules.map((module) => [fold(module.name), module]));
  const expanders = modules.filter(({ type }) => type.offers).map(({ name }) => name);
  // The same name must give the same object, by which clashes are found.
  const placed = new Map<string, Pin>();

  function onExpander(moduleName: string, pinName: string): Pin | PinProblem | undefined {
    const module = byName.get(fold(moduleName));
    if (!module && names.has(fold(moduleName))) return undefined;
    const offers = module?.type.offers;
    if (!offers) {
      const fix = expanders.length > 0 ? suggest(moduleName, expanders) : 'Add a module of type mcp23017 by that name.';
      return { code: 'unknown_pin', message: `There is no expander ${quote(moduleName)}.`, fix };
    }
    const pin = findByName(offers, pinName);
    if (!pin) {
      const fix = `Use one of ${offers[0]?.key} to ${offers.at(-1)?.key}.`;
      return { code: 'unknown_pin', message: `${module.name} has no pin ${quote(pinName)}.`, fix };
    }
    const key = `${module.name}.${pin.key}`;
    if (!placed.has(key)) placed.set(key, { ...pin, key, expander: module.name });
    return placed.get(key);
  }

  return (text: string | undefined): Pin | PinProblem | undefined => {
    if (text === undefined) return undefined;
    const [, moduleName, pinName] = ON_EXPANDER.exec(text) ?? [];
    if (moduleName && pinName) return onExpander(moduleName, pinName);
    const pin = ON_BOARD.test(text) ? findByName(board.pins, text) : undefined;
    return (
      pin ?? { code: 'unknown_pin', message: `The ${board.name} has no pin ${quote(text)}.`, fix: hintFor(text, board) }
    );
  };
}

function hintFor(text: string, board: Board): string | undefined {
  if (text.includes(':')) return 'Put ; or a new line between entries.';
  // Only a guess: D4 is GPIO4 on a DevKit, and GPIO6 on a XIAO.
  const [, number] = PRINTED.exec(text) ?? [];
  const pin = board.pins.find(({ key }) => key === `GPIO${number}`);
  return board.family === 'esp32' && pin ? `Did you mean ${pin.key}? Check the board's pinout.` : undefined;
}
