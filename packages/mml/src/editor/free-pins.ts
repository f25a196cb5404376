import type { Declared } from '../check/modules.ts';
import { wirePins } from '../check/pins.ts';
import type { Mcu } from '../check/project-and-mcu.ts';
import { isBus, type Wire } from '../check/wiring.ts';
import { SEVERITIES } from '../diagnostic.ts';
import { Report } from '../report.ts';

/** The pins that a module's `key` can have without an error, those with a warning last. */
export function freePins(module: Declared, key: string, modules: Declared[], names: Set<string>, mcu: Mcu) {
  const need = module.type.pins[key];
  if (!need) return [];
  const usesWifi = modules.some(({ type }) => type.isNetwork);
  const wire: Wire = { ...mcu, module, key, need, settings: module.settings, usesWifi };
  const wiring = wirePins(modules, names, mcu, new Report());

  // Assigned pins count as taken: offering one would move a wire that may be in place.
  const used = modules.flatMap((other) => Object.entries(wiring.pinsOf(other)));
  const taken = new Set(used.filter(([usedAs]) => !isBus(wire) || usedAs !== key).map(([, pin]) => pin.key));
  const onExpanders = modules.flatMap(({ name, type }) =>
    (type.offers ?? []).map((pin) => ({ ...pin, key: `${name}.${pin.key}`, expander: name })),
  );
  return [...mcu.board.pins, ...onExpanders]
    .filter((pin) => !taken.has(pin.key))
    .map((pin) => ({ pin, problem: wiring.problem(pin, wire) }))
    .filter(({ problem }) => !problem || SEVERITIES[problem.code] !== 'error')
    .toSorted((a, b) => Number(a.problem !== undefined) - Number(b.problem !== undefined));
}
