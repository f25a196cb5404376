import type { Pin } from '../catalog/board.ts';
import { findByName } from '../catalog/names.ts';
import { oneOf, quote, type Report } from '../report.ts';
import type { Declared } from './modules.ts';
import { type PinUse, pinProblem } from './pin-problem.ts';
import type { Mcu } from './project-and-mcu.ts';

interface Wire extends PinUse {
  module: Declared;
  key: string;
}

/** Which wire each pin in use is for. */
export type Wiring = Map<Pin, Wire>;

/** Checks the pins that the file names, then assigns the rest. */
export function wirePins(modules: Declared[], mcu: Mcu, report: Report): Wiring {
  const usesWifi = modules.some(({ type }) => type.isNetwork);
  const wires = modules.flatMap((module) =>
    Object.entries(module.type.pins).map(
      ([key, need]): Wire => ({ ...mcu, module, key, need, settings: module.settings, usesWifi }),
    ),
  );
  const wiring: Wiring = new Map();
  const named = wires.map((wire) => claim(wire, wiring));
  // Only now, so that no fix offers a pin that a later module names.
  for (const [index, wire] of wires.entries()) checkNamed(wire, named[index], wiring, report);

  // Analog inputs choose first, having the fewest pins to choose from.
  const open = wires.filter(({ module, key }) => !module.fields.has(key));
  const isAnalog = ({ need }: Wire) => Number(need.use === 'analog');
  for (const wire of open.toSorted((a, b) => isAnalog(b) - isAnalog(a))) assign(wire, wiring, report);
  return wiring;
}

function claim(wire: Wire, wiring: Wiring): Pin | undefined {
  const text = wire.module.fields.get(wire.key)?.text;
  // A minus sign is not one of the hyphens that names ignore.
  const pin = text && /^\w+(?:[ -]\d+)?$/.test(text) ? findByName(wire.board.pins, text) : undefined;
  if (pin && !wiring.has(pin)) wiring.set(pin, wire);
  return pin;
}

function checkNamed(wire: Wire, pin: Pin | undefined, wiring: Wiring, report: Report): void {
  const { text, at = 0 } = wire.module.fields.get(wire.key) ?? {};
  if (text === undefined) return;
  const another = () => {
    const free = freePins(wire, wiring).map(({ key }) => key);
    return free.length > 0 ? `Use ${oneOf(free.slice(0, 3))}, or leave ${wire.key} out.` : 'Free another pin for it.';
  };
  if (!pin) {
    const fix = text.includes(':') ? 'Put ; or a new line between entries.' : another();
    report.add('unknown_pin', at, `The ${wire.board.name} has no pin ${quote(text)}.`, fix);
    return;
  }
  const owner = wiring.get(pin);
  if (owner !== wire) report.add('pin_clash', at, `${pin.key} is already used by ${owner?.module.name}.`, another());
  const problem = pinProblem(pin, wire);
  if (problem) report.add(problem.code, at, problem.message, problem.fix ?? another());
}

function assign(wire: Wire, wiring: Wiring, report: Report): void {
  const { module, key } = wire;
  const [pin] = freePins(wire, wiring);
  if (pin) {
    wiring.set(pin, wire);
    const fix = `Once it is wired, add ${key}: ${pin.key} so that later edits do not move it.`;
    report.add('pin_assigned', module.at, `${module.name} is on ${pin.key}.`, fix);
    return;
  }
  const objection = unusedPins(wire, wiring)
    .map((unused) => pinProblem(unused, wire))
    .find((problem) => problem?.fix);
  const message = `No free pin of the ${wire.board.name} suits ${module.name}. ${objection?.message ?? ''}`;
  report.add('no_free_pin', module.at, message.trim(), objection?.fix ?? 'Remove a module, or select a larger board.');
}

function freePins(wire: Wire, wiring: Wiring): Pin[] {
  return unusedPins(wire, wiring).filter((pin) => !pinProblem(pin, wire));
}

function unusedPins({ board, need }: Wire, wiring: Wiring): Pin[] {
  const numbers = need.prefersBuiltInLed ? [board.builtInLed, ...board.sparePins] : board.sparePins;
  const pins = board.pins.filter((pin) => !wiring.has(pin) && numbers.includes(pin.number));
  return pins.sort((a, b) => numbers.indexOf(a.number) - numbers.indexOf(b.number));
}

export function pinsOf(module: Declared, wiring: Wiring): Record<string, Pin> {
  return Object.fromEntries([...wiring].flatMap(([pin, wire]) => (wire.module === module ? [[wire.key, pin]] : [])));
}
