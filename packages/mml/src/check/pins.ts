import type { Pin } from '../catalog/board.ts';
import type { PinNeed } from '../catalog/module.ts';
import { oneOf, type Report } from '../report.ts';
import { assignPin } from './assign-pin.ts';
import type { Declared } from './modules.ts';
import { pinFinder } from './pin-names.ts';
import type { PinProblem } from './pin-problem.ts';
import type { Mcu } from './project-and-mcu.ts';
import { isBus, type Wire, Wiring } from './wiring.ts';

/** Those with the fewest pins to choose from choose first. Changing this would move the pins of existing devices. */
const TURN: Record<PinNeed['use'], number> = { sda: 0, scl: 0, analog: 1, interrupt: 2, pwm: 3, input: 4, output: 4 };

/** Checks the pins that the file names, then assigns the rest. */
export function wirePins(modules: Declared[], names: Set<string>, mcu: Mcu, report: Report): Wiring {
  const usesWifi = modules.some(({ type }) => type.isNetwork);
  const all = modules.flatMap((module) =>
    Object.entries(module.type.pins).map(
      ([key, need]): Wire => ({ ...mcu, module, key, need, settings: module.settings, usesWifi }),
    ),
  );
  const find = pinFinder(mcu.board, modules, names);
  const named = new Map(all.map((wire) => [wire, find(fieldOf(wire)?.text)]));
  const wires = all.filter((wire) => !isBus(wire) || leadsBusLine(wire, all, named, report));

  const wiring = new Wiring();
  for (const wire of wires) {
    const pin = named.get(wire);
    if (isPin(pin)) wiring.connect(pin, wire);
  }
  // Only now, so that no fix offers a pin that a later module names.
  for (const wire of wires) checkNamed(wire, named.get(wire), wiring, report);

  const open = wires.filter((wire) => !fieldOf(wire));
  for (const wire of open.toSorted((a, b) => TURN[a.need.use] - TURN[b.need.use])) assignPin(wire, wiring, report);
  return wiring;
}

type Named = Pin | PinProblem | undefined;

const isPin = (named: Named) => named !== undefined && 'key' in named;
const fieldOf = ({ module, key }: Wire) => module.fields.get(key);

/** The first module that names a line's pin speaks for all, or else the first on the bus. The others must agree. */
function leadsBusLine(wire: Wire, all: Wire[], named: Map<Wire, Named>, report: Report): boolean {
  const line = all.filter(({ need }) => need.use === wire.need.use);
  const leader = line.find(fieldOf) ?? line[0] ?? wire;
  const [own, shared] = [named.get(wire), named.get(leader)];
  if (leader !== wire && own && isPin(shared) && own !== shared) {
    const message = `A device has one I2C bus, and ${leader.module.name} has its ${wire.key} on ${shared.key}.`;
    report.add('bus_clash', fieldOf(wire)?.at ?? 0, message, `Leave ${wire.key} out here.`);
  }
  return leader === wire;
}

function checkNamed(wire: Wire, named: Named, wiring: Wiring, report: Report): void {
  const complain = ({ code, message, fix }: PinProblem) =>
    report.add(code, fieldOf(wire)?.at ?? 0, message, fix ?? anotherPin(wire, wiring));
  if (!named || report.isFull) return;
  if (!isPin(named)) {
    complain(named);
    return;
  }
  const owner = wiring.ownerOf(named);
  if (owner !== wire)
    complain({ code: 'pin_clash', message: `${named.key} is already used by ${owner?.module.name}.` });
  const problem = wiring.problem(named, wire);
  if (problem) complain(problem);
}

function anotherPin(wire: Wire, wiring: Wiring): string {
  const free = wiring.unusedPins(wire).filter((pin) => !wiring.problem(pin, wire));
  const keys = free.slice(0, 3).map(({ key }) => key);
  return keys.length > 0 ? `Use ${oneOf(keys)}, or leave ${wire.key} out.` : 'Free another pin for it.';
}
