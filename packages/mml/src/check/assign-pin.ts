import type { Pin } from '../catalog/board.ts';
import type { Objection } from '../catalog/module.ts';
import { oneOf, type Report } from '../report.ts';
import { pinProblem } from './pin-problem.ts';
import { isBus, type Wire, type Wiring } from './wiring.ts';

const FEW = 6;
const MAKE_ROOM = 'Remove a module, or select a larger board.';

/** Gives a wire the best pin that is left, and says which. */
export function assignPin(wire: Wire, wiring: Wiring, report: Report): void {
  const { module, key } = wire;
  const unused = wiring.unusedPins(wire);
  const pin = unused.find((candidate) => !wiring.problem(candidate, wire));
  if (!pin) {
    const { message, fix } = whyNoPin(wire, unused, wiring);
    report.add('no_free_pin', module.at, message, fix);
    return;
  }
  wiring.connect(pin, wire);
  const fix = `Once it is wired, add ${key}: ${pin.key} so that later edits do not move it.`;
  report.add(
    'pin_assigned',
    module.at,
    `${key === 'pin' ? '' : `The ${key} of `}${module.name} is on ${pin.key}.`,
    fix,
  );
}

function whyNoPin(wire: Wire, unused: Pin[], wiring: Wiring): Objection {
  const { board, module, need } = wire;
  const message = `No free pin of the ${board.name} suits ${module.name}.`;
  const objection = unused.map((pin) => wiring.problem(pin, wire)).find((problem) => problem?.fix);
  if (objection?.fix) return { message: `${message} ${objection.message}`, fix: objection.fix };

  // Where only a few pins would do, it helps to know who has them.
  const fit = board.pins.filter((pin) => !pinProblem(pin, wire));
  const owners = fit.flatMap((pin) => wiring.ownerOf(pin) ?? []);
  const movable = owners.find((owner) => owner.need.use !== need.use && !isBus(owner));
  if (fit.length > FEW || fit.length === 0) return { message, fix: MAKE_ROOM };
  return {
    message: `${message} It needs ${oneOf(fit.map(({ key }) => key))}.`,
    fix: movable ? `Move ${movable.module.name} to another pin.` : MAKE_ROOM,
  };
}
