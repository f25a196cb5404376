import type { Pin } from '../catalog/board.ts';
import type { Declared } from './modules.ts';
import { type PinProblem, type PinUse, pinProblem } from './pin-problem.ts';

/** One pin that a module needs. */
export interface Wire extends PinUse {
  module: Declared;
  key: string;
}

export const isBus = ({ need }: Pick<Wire, 'need'>) => need.use === 'sda' || need.use === 'scl';

function areRemappedApart({ pwmGroup: one }: Pin, { pwmGroup: other }: Pin): boolean {
  return one?.timer === other?.timer && one?.remap !== other?.remap;
}

/** Which wire each pin in use is for. Of the wires of a bus line, one stands for all. */
export class Wiring {
  readonly #wires = new Map<Pin, Wire>();

  ownerOf(pin: Pin): Wire | undefined {
    return this.#wires.get(pin);
  }

  /** The first wire keeps a pin. */
  connect(pin: Pin, wire: Wire): void {
    if (!this.#wires.has(pin)) this.#wires.set(pin, wire);
  }

  pinsOf(module: Declared): Record<string, Pin> {
    const own = [...this.#wires].filter(([, wire]) =>
      isBus(wire) ? wire.key in module.type.pins : wire.module === module,
    );
    return Object.fromEntries(own.map(([pin, { key }]) => [key, pin]));
  }

  /** What speaks against the pin itself, or against it beside those that were connected before it. */
  problem(pin: Pin, wire: Wire): PinProblem | undefined {
    return this.#clash(pin, wire) ?? pinProblem(pin, wire);
  }

  /** Those that may be assigned, best first. */
  unusedPins({ board, need }: Wire): Pin[] {
    const led = need.prefersBuiltInLed && board.builtInLed?.pin;
    const preferred = need.use === 'sda' || need.use === 'scl' ? board.i2c[need.use] : led;
    const numbers = new Set(preferred === undefined ? board.sparePins : [preferred, ...board.sparePins]);
    // SDA chooses first, and must leave SCL its own pin.
    if (need.use === 'sda') numbers.delete(board.i2c.scl);
    const unused = new Map(board.pins.filter((pin) => !this.#wires.has(pin)).map((pin) => [pin.number, pin]));
    return [...numbers].flatMap((number) => unused.get(number) ?? []);
  }

  #clash(pin: Pin, { need: { use }, board }: Wire): PinProblem | undefined {
    if ((use !== 'pwm' && use !== 'interrupt') || !pin[use]) return undefined;
    let count = 0;
    for (const [other, { need, module }] of this.#wires) {
      if (other === pin) break;
      if (need.use !== use) continue;
      count++;
      if (use === 'pwm' && areRemappedApart(pin, other)) {
        const message = `${pin.pwmGroup?.timer} cannot drive ${pin.key} as well as ${other.key}, which ${module.name} uses.`;
        return { code: 'timer_clash', message };
      }
      if (other[use] !== pin[use]) continue;
      const what = use === 'pwm' ? 'timer channel' : 'interrupt line';
      const message = `${pin.key} shares its ${what} ${pin[use]} with ${other.key}, which ${module.name} uses.`;
      return { code: use === 'pwm' ? 'timer_clash' : 'interrupt_clash', message };
    }
    if (use !== 'pwm' || count < (board.pwmChannels ?? Number.POSITIVE_INFINITY)) return undefined;
    const message = `The ${board.name} has only ${board.pwmChannels} PWM channels.`;
    return { code: 'timer_clash', message, fix: 'Remove a pwm module, or select a larger board.' };
  }
}
