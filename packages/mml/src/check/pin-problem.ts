import { canOutput, isBuiltInLed, type Pin } from '../catalog/board.ts';
import type { PinNeed } from '../catalog/module.ts';
import type { Problem } from '../diagnostic.ts';
import type { Mcu } from './project-and-mcu.ts';

export interface PinUse extends Mcu {
  need: PinNeed;
  settings: Record<string, unknown>;
  usesWifi: boolean;
}

/** Without a fix of its own, the fix is another pin. */
export type PinProblem = Omit<Problem, 'fix'> & { fix?: string };

/** The worst that speaks against this use of a pin, whatever the other pins are used for. */
export function pinProblem(pin: Pin, use: PinUse): PinProblem | undefined {
  const { need, settings, board, serial } = use;
  const { key, duty } = pin;
  if (duty === 'flash') return { code: 'flash_pin', message: `${key} is wired to the flash that holds the program.` };
  if (duty === serial) return { code: 'serial_pin', message: `${key} is the serial port, which prints the readings.` };
  if (DRIVEN.includes(need.use) && !canOutput(pin)) return { code: 'input_only_pin', message: `${key} is input-only.` };
  const lack = lackOf(pin, use);
  if (lack) return { code: 'unsuitable_pin', message: `${key} ${lack}.` };
  const objection = need.objection?.(pin, settings, board);
  if (objection) return { code: 'unsuitable_pin', ...objection };

  if (need.drivesLoad && pin.atReset) {
    return { code: 'shared_pin', message: `${key} ${pin.atReset} at every reset, which can switch the load on.` };
  }
  if (!duty || isMeantFor(pin, use)) return undefined;
  return { code: duty === 'strapping' ? 'strapping_pin' : 'shared_pin', message: `${key} ${SHARED[duty]}.` };
}

const DRIVEN: PinNeed['use'][] = ['output', 'pwm', 'sda', 'scl'];

function lackOf(pin: Pin, { need: { use, acceptsExpander }, board, usesWifi }: PinUse): string | undefined {
  if (pin.expander && !acceptsExpander) return 'is on an expander, which suits only LEDs, relays and buttons';
  if (pin.only === 'analog' && use !== 'analog') return 'can only measure a voltage';
  switch (use) {
    case 'analog':
      if (pin.analog === 'no') return 'cannot measure a voltage';
      return pin.analog === 'without_wifi' && usesWifi ? 'cannot measure a voltage while Wi-Fi is on' : undefined;
    case 'input':
      return pin.only === 'output' ? 'is output-only' : undefined;
    case 'pwm':
      return pin.pwm ? undefined : 'has no timer for PWM';
    case 'interrupt':
      return pin.interrupt ? undefined : 'has no interrupt, so pulses would be missed';
    case 'sda':
    case 'scl': {
      const canBe = board.i2c.isMovable ? pin.hasPullUp : pin.number === board.i2c[use];
      return canBe ? undefined : `cannot be ${use.toUpperCase()} on the ${board.name}`;
    }
    case 'output':
      return undefined;
  }
}

/** The board's makers chose it for just this. */
function isMeantFor(pin: Pin, { need, board }: PinUse): boolean {
  if (need.use === 'sda' || need.use === 'scl') return pin.number === board.i2c[need.use];
  return need.prefersBuiltInLed === true && isBuiltInLed(pin, board);
}

const SHARED = {
  strapping: 'is a strapping pin: its level at reset changes how the chip starts',
  psram: 'is taken by the PSRAM on some modules',
  usb: "is the chip's own USB port, which will stop working",
  uart: 'belongs to the UART on which the chip logs or is flashed as it starts',
  debug: 'belongs to the debug port, through which an ST-Link flashes the chip',
  crystal: "is wired to the board's clock crystal",
  led: "is wired to the board's LED, and can carry only 3 mA",
};
